#include <detent/identity.hpp>

#include "noise.hpp"
#include "private_file.hpp"
#include "sodium_bytes.hpp"

#include <charconv>

namespace detent {

Identity Identity::generate() {
    Identity identity;
    fill_random(identity.private_key);
    fill_random(identity.secret);
    return identity;
}

Invite Identity::invite(Address address) const { return {std::move(address), net::public_key(private_key), secret}; }

std::string Identity::text() const {
    return "detent-identity 1\nkey " + net::to_base64(private_key) + "\nsecret " + net::to_base64(secret) + "\nport " +
           std::to_string(port) + "\n";
}

Result<Identity> parse_identity(std::string_view text) {
    const std::string_view format = net::take_line(text, "detent-identity ");
    if (format.empty()) return Error{"line 1: this is not an identity file"};
    if (format != "1") return Error{"line 1: this build reads only version 1 of the identity file"};

    Identity identity;
    if (!net::from_base64(net::take_line(text, "key "), identity.private_key)) {
        return Error{"line 2: expected 'key' and 43 characters"};
    }
    if (!net::from_base64(net::take_line(text, "secret "), identity.secret)) {
        return Error{"line 3: expected 'secret' and 43 characters"};
    }
    const std::string_view port = net::take_line(text, "port ");
    const auto [end, error] = std::from_chars(port.data(), port.data() + port.size(), identity.port);
    if (error != std::errc{} || end != port.data() + port.size()) {
        return Error{"line 4: expected 'port' and a number from 0 to 65535"};
    }
    if (text.find_first_not_of("\r\n") != std::string_view::npos) return Error{"line 5: expected the end of the file"};
    return identity;
}

Result<Identity> load_or_generate_identity(const std::filesystem::path& file) {
    const auto text = net::read_private_file(file);
    if (!text) return text.error();
    if (!*text) return Identity::generate();
    Result<Identity> identity = parse_identity(**text);
    if (!identity) return Error{file.string() + ": " + identity.error().message};
    return identity;
}

Status save_identity(const Identity& identity, const std::filesystem::path& file) {
    return net::write_private_file(file, identity.text());
}

}  // namespace detent
