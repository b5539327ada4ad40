#pragma once

// Vetted for its byte copies. Events only ever leave the simulation, so their padding cannot reach a state.

#include <array>
#include <bit>
#include <cstddef>
#include <cstring>
#include <span>

namespace detent::detail {

template <class T>
std::span<const std::byte> object_bytes(const T& value) {
    return std::as_bytes(std::span(&value, 1));
}

template <class T>
T from_object_bytes(const std::byte* bytes) {
    std::array<std::byte, sizeof(T)> copy;
    std::memcpy(copy.data(), bytes, sizeof(T));
    return std::bit_cast<T>(copy);
}

}  // namespace detent::detail
