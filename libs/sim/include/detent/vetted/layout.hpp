#pragma once

// What is known at compile time about a type's canonical bytes, and how far they match its bytes in memory.
// Vetted for looking at byte order and addresses, which choose a faster way to the same bytes.

#include <detent/detail/shape.hpp>

#include <bit>

namespace detent::detail {

struct Layout {
    std::uint64_t size = 0;  ///< Of the canonical bytes; with every list empty, unless fixed.
    bool fixed = true;       ///< Holds no list.
    bool flat = false;       ///< Its bytes in memory are its canonical bytes.
    bool has_bool = false;   ///< So not every bit pattern is a value.
};

template <class T>
constexpr Layout compute_layout();

template <class T>
inline constexpr Layout layout_of = compute_layout<T>();

/// Gives addresses to compare at compile time without constructing a T.
template <class T>
union Unconstructed {
    constexpr Unconstructed() : nothing(0) {}
    int nothing;
    T value;
};

/// For each field, how many bytes one copy can take from its start: its own and those of the flat fields that
/// follow it without a gap. Zero for a field that such a copy already covers, or that is not flat.
template <class T, auto... Members>
constexpr auto find_runs(FieldList<Members...> /*fields*/) {
    constexpr std::size_t count = sizeof...(Members);
    std::array<std::uint64_t, count> runs{(layout_of<MemberType<Members>>.flat ? sizeof(MemberType<Members>) : 0)...};
    if constexpr (count > 1 && std::is_trivially_copyable_v<T>) {
        const Unconstructed<T> probe;
        const std::array<const void*, count> starts{&(probe.value.*Members)...};
        const std::array<const void*, count> ends{&(probe.value.*Members) + 1 ...};
        for (std::size_t i = count - 1; i > 0; --i) {
            if (runs[i - 1] != 0 && ends[i - 1] == starts[i]) runs[i - 1] += std::exchange(runs[i], 0);
        }
    }
    return runs;
}

template <Record T>
inline constexpr auto runs_of = find_runs<T>(fields_of<T>);

template <class T, auto... Members>
constexpr Layout record_layout(FieldList<Members...> /*fields*/) {
    Layout layout{.size = (layout_of<MemberType<Members>>.size + ... + 0),
                  .fixed = (layout_of<MemberType<Members>>.fixed && ...),
                  .has_bool = (layout_of<MemberType<Members>>.has_bool || ...)};
    if constexpr (sizeof...(Members) > 0 && std::is_trivially_copyable_v<T>) layout.flat = runs_of<T>[0] == sizeof(T);
    return layout;
}

template <class T>
constexpr Layout compute_layout() {
    if constexpr (Scalar<T>) {
        return {.size = sizeof(T),
                .flat = sizeof(T) == 1 || std::endian::native == std::endian::little,
                .has_bool = std::is_same_v<typename Number<T>::type, bool>};
    } else if constexpr (Array<T>) {
        Layout layout = layout_of<typename ArrayTraits<T>::Element>;
        layout.size *= ArrayTraits<T>::count;
        layout.flat = layout.flat && layout.size == sizeof(T);
        return layout;
    } else if constexpr (List<T>) {
        return {.size = sizeof(std::uint32_t), .fixed = false};
    } else if constexpr (Record<T>) {
        return record_layout<T>(fields_of<T>);
    } else {
        return {.fixed = require_field<T>()};
    }
}

template <class T>
inline constexpr auto size_of = static_cast<std::size_t>(layout_of<T>.size);

}  // namespace detent::detail
