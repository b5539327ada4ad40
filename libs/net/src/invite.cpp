#include <detent/invite.hpp>

#include "sodium_bytes.hpp"

#include <sodium.h>

namespace detent {
namespace {

std::string_view trim_blanks(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

}  // namespace

std::string Invite::text() const {
    const std::array keys{server_key, secret};
    return address.text() + "/" + net::to_base64(std::as_bytes(std::span(keys)));
}

Result<Invite> parse_invite(std::string_view text) {
    constexpr std::string_view label = "invite: ";
    text = trim_blanks(text);
    if (text.starts_with(label)) text.remove_prefix(label.size());

    const std::size_t slash = text.find('/');
    if (slash == std::string_view::npos) return Error{"the invite has no token; it looks like HOST:PORT/TOKEN"};
    const Result<Address> address = parse_address(text.substr(0, slash));
    if (!address) return Error{"in the invite, " + address.error().message};
    if (address->port == 0) return Error{"the invite's port is 0; copy the invite that the server printed"};

    std::array<Key, 2> keys{};
    if (!net::from_base64(text.substr(slash + 1), std::as_writable_bytes(std::span(keys)))) {
        return Error{"the invite's token is damaged; copy all 86 characters after the '/'"};
    }
    return Invite{*address, keys[0], keys[1]};
}

void fill_random(std::span<std::byte> bytes) {
    net::start_sodium();
    if (!bytes.empty()) randombytes_buf(bytes.data(), bytes.size());
}

}  // namespace detent
