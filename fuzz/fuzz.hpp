#pragma once

// What the fuzzers share.

#include <detent/assert.hpp>

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <span>
#include <string_view>
#include <vector>

namespace detent::fuzz {

using Bytes = std::vector<std::byte>;

[[nodiscard]] inline std::span<const std::byte> as_bytes(const std::uint8_t* data, std::size_t size) {
    return std::as_bytes(std::span(data, size));
}

[[nodiscard]] inline std::string_view as_text(std::span<const std::byte> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Takes one byte off the front, or gives 0 if there is none.
[[nodiscard]] inline std::uint8_t take_byte(std::span<const std::byte>& bytes) {
    if (bytes.empty()) return 0;
    const auto byte = std::to_integer<std::uint8_t>(bytes.front());
    bytes = bytes.subspan(1);
    return byte;
}

/// Takes one message off the front, whose size is the first byte.
[[nodiscard]] inline std::span<const std::byte> take_message(std::span<const std::byte>& bytes) {
    const std::size_t wanted = take_byte(bytes);
    const std::span<const std::byte> message = bytes.first(std::min(wanted, bytes.size()));
    bytes = bytes.subspan(message.size());
    return message;
}

/// For LLVMFuzzerInitialize: puts valid inputs in the corpus. Made by the encoders, they never go out of date.
inline void add_seeds(int argc, char** argv, const std::vector<Bytes>& seeds) {
    for (const std::string_view argument : std::span(argv, argc).subspan(1)) {
        if (argument.starts_with('-') || !std::filesystem::is_directory(argument)) continue;
        for (std::size_t i = 0; i < seeds.size(); ++i) {
            std::ofstream(std::filesystem::path(argument) / ("seed-" + std::to_string(i))) << as_text(seeds[i]);
        }
        return;
    }
}

}  // namespace detent::fuzz
