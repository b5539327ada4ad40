#pragma once

#include <detent/detail/write.hpp>
#include <detent/fields.hpp>

#include <span>

namespace detent {

/// XXH3-64 of the bytes, with seed 0.
[[nodiscard]] std::uint64_t hash_bytes(std::span<const std::byte> bytes);

/// `hash_bytes(save(value))`, without allocating. Floats count by bit pattern, so +0 and -0 differ.
template <class T>
[[nodiscard]] std::uint64_t hash(const T& value) {
    static_assert(detail::require_field<T>());
    if constexpr (detail::layout_of<T>.flat) {
        return hash_bytes({detail::flat_bytes(&value), sizeof(T)});
    } else {
        detail::HashSink sink;
        detail::write(sink, value);
        return sink.finish();
    }
}

/// A hash as Detent prints it: "0x" and 16 digits.
[[nodiscard]] std::string hash_text(std::uint64_t hash);

}  // namespace detent
