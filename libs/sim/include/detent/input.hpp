#pragma once

// An Input's plain fields repeat for a moment when input is missing, then decay to their defaults.
// These two wrappers ask for something else.

#include <detent/assert.hpp>
#include <detent/fields.hpp>
#include <detent/schema.hpp>

namespace detent {

/// An input that keeps its last value while input is missing or predicted, such as aim.
template <class T>
struct Sticky {
    Sticky() = default;
    Sticky(T initial) : value(std::move(initial)) {}

    operator const T&() const { return value; }
    const T& operator*() const { return value; }
    const T* operator->() const { return &value; }
    bool operator==(const Sticky&) const = default;

    T value{};
    DETENT_FIELDS(Sticky, value)
};

/// An input that reaches the step exactly once, in order, however late it arrives: a tap (`Once<bool>`), an order
/// (`Once<Order>`) or several (`Once<FixedVector<Order, 8>>`). It is empty on every other tick. False and an empty list
/// count as empty.
template <class T>
class Once {
    static constexpr bool says_if_empty = std::is_same_v<T, bool> || detail::List<T>;

public:
    Once() = default;
    Once(T value) : value_(std::move(value)) {}

    explicit operator bool() const {
        if constexpr (detail::List<T>) {
            return detail::ListTraits<T>::size(value_) != 0;
        } else {
            return static_cast<bool>(value_);
        }
    }

    /// When empty, a tap is false and a list has no elements. Anything else must be tested first.
    const T& operator*() const {
        if constexpr (says_if_empty) {
            return value_;
        } else {
            DETENT_ASSERT(value_, "this Once is empty: test it first");
            return *value_;
        }
    }
    const T* operator->() const { return &**this; }
    bool operator==(const Once&) const = default;

private:
    std::conditional_t<says_if_empty, T, std::optional<T>> value_{};
    DETENT_FIELDS(Once, value_)
};

namespace detail {
template <class T>
inline constexpr bool is_wrapper<Sticky<T>> = true;
template <class T>
inline constexpr Role role_of<Sticky<T>> = Role::sticky;
template <class T>
inline constexpr bool is_wrapper<Once<T>> = true;
template <class T>
inline constexpr Role role_of<Once<T>> = Role::once;
}  // namespace detail

}  // namespace detent
