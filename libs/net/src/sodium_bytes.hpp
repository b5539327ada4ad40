#pragma once

// libsodium in terms of std::byte.

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace detent::net {

/// Call before any other use of libsodium. Cheap after the first time, and safe on any thread.
void start_sodium();

inline unsigned char* raw(std::span<std::byte> bytes) { return reinterpret_cast<unsigned char*>(bytes.data()); }

inline const unsigned char* raw_const(std::span<const std::byte> bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

inline std::span<const std::byte> bytes_of(std::string_view text) { return std::as_bytes(std::span(text)); }

/// The URL-safe alphabet, without padding.
[[nodiscard]] std::string to_base64(std::span<const std::byte> bytes);

/// Whether `text` encodes exactly as many bytes as `bytes` holds.
[[nodiscard]] bool from_base64(std::string_view text, std::span<std::byte> bytes);

}  // namespace detent::net
