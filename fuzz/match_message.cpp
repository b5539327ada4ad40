// The reliable channel's messages, both ways, and the text that they carry.

#include "fuzz.hpp"

#include "libs/match/src/messages.hpp"

#include <algorithm>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace detent;
    const std::span<const std::byte> bytes = fuzz::as_bytes(data, size);
    if (const auto message = match::decode_server_message(bytes)) {
        DETENT_ASSERT(std::ranges::equal(match::encode(*message), bytes), "a message has one form");
    }
    if (const auto message = match::decode_client_message(bytes)) {
        const auto* hello = std::get_if<match::Hello>(&*message);
        const bool foreign = hello != nullptr && hello->protocol != match::protocol_version;
        DETENT_ASSERT(foreign || std::ranges::equal(match::encode(*message), bytes), "a message has one form");
    }
    const std::string text = printable(fuzz::as_text(bytes), max_name_size);
    DETENT_ASSERT(text.size() <= max_name_size && printable(text, max_name_size) == text, "printable text stays so");
    return 0;
}
