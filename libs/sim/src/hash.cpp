#include <detent/hash.hpp>

std::string detent::hash_text(std::uint64_t hash) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text = "0x";
    for (int shift = 60; shift >= 0; shift -= 4) text += digits[static_cast<std::size_t>(hash >> shift & 15)];
    return text;
}
