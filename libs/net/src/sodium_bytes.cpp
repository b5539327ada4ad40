#include "sodium_bytes.hpp"

#include <detent/assert.hpp>

#include <sodium.h>

#include <algorithm>

namespace detent::net {
namespace {
constexpr int base64_variant = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
}

void start_sodium() { DETENT_ASSERT(sodium_init() >= 0, "libsodium could not start"); }

std::string to_base64(std::span<const std::byte> bytes) {
    std::string text(sodium_base64_encoded_len(bytes.size(), base64_variant), '\0');
    sodium_bin2base64(text.data(), text.size(), raw_const(bytes), bytes.size(), base64_variant);
    text.pop_back();
    return text;
}

bool from_base64(std::string_view text, std::span<std::byte> bytes) {
    // Where char is signed, libsodium 1.0.18 reads every byte past ASCII as the last digit.
    const auto is_ascii = [](char c) { return static_cast<unsigned char>(c) < 0x80; };
    if (text.empty() || !std::ranges::all_of(text, is_ascii)) return false;
    std::size_t size = 0;
    const int error =
        sodium_base642bin(raw(bytes), bytes.size(), text.data(), text.size(), nullptr, &size, nullptr, base64_variant);
    return error == 0 && size == bytes.size();
}

}  // namespace detent::net
