#pragma once

// Moves a value of fixed size between memory and its canonical bytes. The caller has checked the bounds.
// Vetted for its byte copies, which touch only fields and never padding.

#include <detent/vetted/layout.hpp>

#include <cstring>

namespace detent::detail {

inline void copy_bytes(void* to, const void* from, std::size_t size) {
    if (size != 0) std::memcpy(to, from, size);
}

template <std::size_t Size>
void copy_reversed(void* to, const void* from) {
    for (std::size_t i = 0; i < Size; ++i)
        static_cast<std::byte*>(to)[i] = static_cast<const std::byte*>(from)[Size - 1 - i];
}

/// Copies from memory to bytes if T is const, and the other way if not.
template <class T, class Byte>
[[gnu::always_inline]] inline void copy_run(T& value, Byte* bytes, std::size_t size) {
    if constexpr (std::is_const_v<T>) {
        copy_bytes(bytes, &value, size);
    } else {
        copy_bytes(&value, bytes, size);
    }
}

template <class T, class Byte>
[[gnu::always_inline]] inline void transfer(T& value, Byte* bytes);

template <std::uint64_t Run, class T, class Byte>
[[gnu::always_inline]] inline Byte* transfer_field(T& field, Byte* bytes) {
    if constexpr (layout_of<std::remove_const_t<T>>.flat) {
        copy_run(field, bytes, Run);
    } else {
        transfer(field, bytes);
    }
    return bytes + size_of<std::remove_const_t<T>>;
}

template <class T, class Byte, auto... Members, std::size_t... Indices>
[[gnu::always_inline]] inline void transfer_fields([[maybe_unused]] T& value, [[maybe_unused]] Byte* bytes,
                                                   std::index_sequence<Indices...> /*indices*/,
                                                   FieldList<Members...> /*fields*/) {
    ((bytes = transfer_field<runs_of<std::remove_const_t<T>>[Indices]>(value.*Members, bytes)), ...);
}

template <class T, class Byte>
[[gnu::always_inline]] inline void transfer(T& value, Byte* bytes) {
    using Plain = std::remove_const_t<T>;
    if constexpr (layout_of<Plain>.flat) {
        copy_run(value, bytes, sizeof(T));
    } else if constexpr (Scalar<Plain> && std::is_const_v<T>) {
        copy_reversed<sizeof(T)>(bytes, &value);
    } else if constexpr (Scalar<Plain>) {
        copy_reversed<sizeof(T)>(&value, bytes);
    } else if constexpr (Array<Plain>) {
        for (auto& element : value) {
            transfer(element, bytes);
            bytes += size_of<typename ArrayTraits<Plain>::Element>;
        }
    } else {
        transfer_fields(value, bytes, std::make_index_sequence<runs_of<Plain>.size()>{}, fields_of<Plain>);
    }
}

template <class T>
[[gnu::always_inline]] inline void pack(const T& value, std::byte* bytes) {
    transfer(value, bytes);
}

/// Every bool in the bytes must be 0 or 1.
template <class T>
[[gnu::always_inline]] inline void unpack(T& value, const std::byte* bytes) {
    transfer(value, bytes);
}

template <class T>
void unpack_all(T* values, std::size_t count, const std::byte* bytes) {
    if constexpr (layout_of<T>.flat) {
        copy_bytes(values, bytes, count * sizeof(T));
    } else {
        for (std::size_t i = 0; i < count; ++i) unpack(values[i], bytes + i * size_of<T>);
    }
}

/// The canonical bytes of flat values, where they lie.
template <class T>
    requires(layout_of<T>.flat)
const std::byte* flat_bytes(const T* values) {
    return reinterpret_cast<const std::byte*>(values);
}

inline std::string_view bytes_as_text(const std::byte* bytes, std::size_t size) {
    return {reinterpret_cast<const char*>(bytes), size};
}

}  // namespace detent::detail
