// Invites, addresses, identity files and resume files.

#include "fuzz.hpp"

#include <detent/identity.hpp>
#include <detent/resume_file.hpp>

using namespace detent;

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    const Identity identity{.port = 7777};
    std::vector<fuzz::Bytes> seeds;
    for (const std::string& text : {identity.text(), "invite: " + identity.invite({"game.example", 7777}).text(),
                                    "detent-resume 1\ntoken " + std::string(22, 'A') + "\n"}) {
        const std::span<const std::byte> bytes = std::as_bytes(std::span(text));
        seeds.emplace_back(bytes.begin(), bytes.end());
    }
    fuzz::add_seeds(*argc, *argv, seeds);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text = fuzz::as_text(fuzz::as_bytes(data, size));
    if (const Result<Invite> invite = parse_invite(text)) {
        DETENT_ASSERT(*parse_invite(invite->text()) == *invite, "an invite changed on being printed");
        DETENT_ASSERT(text.find(invite->text().substr(invite->address.text().size())) != std::string_view::npos,
                      "a token has two spellings");
    }
    if (const Result<Identity> identity = parse_identity(text)) {
        DETENT_ASSERT(*parse_identity(identity->text()) == *identity, "an identity changed on being saved");
    }
    static_cast<void>(parse_resume_token(text));
    return 0;
}
