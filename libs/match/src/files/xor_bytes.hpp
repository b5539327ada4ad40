#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace detent::files {

/// `out` may be `a` or `b`. It goes by words because the simulation's float flags turn the vectoriser off.
inline void xor_bytes(std::byte* out, const std::byte* a, const std::byte* b, std::size_t size) {
    std::size_t i = 0;
    for (; i + sizeof(std::uint64_t) <= size; i += sizeof(std::uint64_t)) {
        std::uint64_t left = 0;
        std::uint64_t right = 0;
        std::memcpy(&left, a + i, sizeof left);
        std::memcpy(&right, b + i, sizeof right);
        left ^= right;
        std::memcpy(out + i, &left, sizeof left);
    }
    for (; i < size; ++i) out[i] = a[i] ^ b[i];
}

}  // namespace detent::files
