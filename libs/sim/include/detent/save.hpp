#pragma once

#include <detent/detail/read.hpp>
#include <detent/detail/write.hpp>
#include <detent/fields.hpp>
#include <detent/result.hpp>
#include <detent/vetted/storage.hpp>

namespace detent {

/// `load` refuses bytes whose vectors and strings would take more memory than this, or nest deeper.
inline constexpr std::uint64_t max_load_memory = std::uint64_t{1} << 30;
inline constexpr std::int32_t max_load_depth = 64;

/// Replaces `bytes` with the value's canonical bytes, reusing the vector's memory.
template <class T>
void save_into(std::vector<std::byte>& bytes, const T& value) {
    static_assert(detail::require_field<T>());
    bytes.clear();
    bytes.reserve(detail::written_size(value));
    detail::VectorSink sink(bytes);
    detail::write(sink, value);
    sink.flush();
}

/// The value's canonical bytes: its fields in listed order, little-endian, without padding. The same everywhere.
template <class T>
[[nodiscard]] std::vector<std::byte> save(const T& value) {
    std::vector<std::byte> bytes;
    save_into(bytes, value);
    return bytes;
}

/// Like load(), but reuses `value`'s memory and needs no room on the stack. A failure leaves `value` as `T{}`.
template <class T>
Status load_into(T& value, std::span<const std::byte> bytes) {
    static_assert(detail::require_field<T>());
    detail::Source source(bytes);
    Status status = source.finish(detail::read(source, value));
    if (!status) detail::reconstruct(value);
    return status;
}

/// The value whose canonical bytes these are, or an error that names the field and the byte at fault.
template <class T>
Result<T> load(std::span<const std::byte> bytes) {
    T value{};
    if (const Status status = load_into(value, bytes); !status) return status.error();
    return value;
}

}  // namespace detent
