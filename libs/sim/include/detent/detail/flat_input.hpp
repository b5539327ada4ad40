#pragma once

// Converts an Input to and from the flat form that InputLayout describes.

#include <detent/input.hpp>
#include <detent/vetted/packing.hpp>

namespace detent::detail {

/// The size of the flat form, or a compile error for what an Input may not hold.
template <class T, bool MayHaveRole = true>
constexpr std::size_t flat_size() {
    if constexpr (Scalar<T>) {
        static_assert(
            std::is_integral_v<typename Number<T>::type>,
            "an Input holds integers only: use detent::Angle for a direction, or scale a float to std::int16_t");
        return sizeof(T);
    } else if constexpr (Array<T>) {
        return ArrayTraits<T>::count * flat_size<typename ArrayTraits<T>::Element, MayHaveRole>();
    } else if constexpr (List<T>) {
        using Traits = ListTraits<T>;
        static_assert(Traits::capacity != unbounded,
                      "an Input has a bounded size: use detent::FixedVector or FixedString");
        if constexpr (Traits::capacity == unbounded) return 0;
        return size_of<T> + Traits::capacity * flat_size<typename Traits::Element, false>();
    } else {
        static_assert(MayHaveRole || role_of<T> == Role::plain,
                      "Sticky and Once cannot be inside a list or each other: write Once<FixedVector<Order, 8>>");
        static_assert(
            !FieldAccess::checks_loaded<T>(),
            "an Input may be any bytes, so it cannot hold a sorted container or a pool: use detent::FixedVector");
        return []<auto... Members>(FieldList<Members...>) {
            return (flat_size<MemberType<Members>, MayHaveRole && role_of<T> == Role::plain>() + ... + 0U);
        }(fields_of<T>);
    }
}

/// `bytes` must be zero beforehand, and stay so past the end of each list.
template <class T>
void flatten(const T& value, std::byte* bytes) {
    if constexpr (layout_of<T>.fixed) {
        pack(value, bytes);
    } else if constexpr (Array<T>) {
        constexpr std::size_t stride = flat_size<typename ArrayTraits<T>::Element>();
        for (std::size_t i = 0; i < ArrayTraits<T>::count; ++i) flatten(value[i], bytes + i * stride);
    } else if constexpr (List<T>) {
        constexpr std::size_t stride = flat_size<typename ListTraits<T>::Element>();
        const auto count = static_cast<std::uint32_t>(ListTraits<T>::size(value));
        pack(count, bytes);
        for (std::size_t i = 0; i < count; ++i) flatten(ListTraits<T>::data(value)[i], bytes + size_of<T> + i * stride);
    } else {
        [&]<auto... Members>(FieldList<Members...>) {
            ((flatten(value.*Members, bytes), bytes += flat_size<MemberType<Members>>()), ...);
        }(fields_of<T>);
    }
}

/// Safe for any bytes: a bool or a count that is too large reads as its largest value.
template <class T>
void unflatten(T& value, const std::byte* bytes) {
    if constexpr (layout_of<T>.fixed && !layout_of<T>.has_bool) {
        unpack(value, bytes);
    } else if constexpr (Scalar<T>) {
        value = static_cast<T>(*bytes != std::byte{0});
    } else if constexpr (Array<T>) {
        constexpr std::size_t stride = flat_size<typename ArrayTraits<T>::Element>();
        for (std::size_t i = 0; i < ArrayTraits<T>::count; ++i) unflatten(value[i], bytes + i * stride);
    } else if constexpr (List<T>) {
        constexpr std::size_t stride = flat_size<typename ListTraits<T>::Element>();
        std::uint32_t count = 0;
        unpack(count, bytes);
        if (count > ListTraits<T>::capacity) count = ListTraits<T>::capacity;
        auto* elements = ListTraits<T>::overwrite(value, count);
        for (std::size_t i = 0; i < count; ++i) unflatten(elements[i], bytes + size_of<T> + i * stride);
    } else {
        [&]<auto... Members>(FieldList<Members...>) {
            ((unflatten(value.*Members, bytes), bytes += flat_size<MemberType<Members>>()), ...);
        }(fields_of<T>);
    }
}

}  // namespace detent::detail
