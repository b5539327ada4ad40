#pragma once

// Sorts every type that may be a field into one of four shapes: scalar, array, list or record.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace detent::detail {

template <class T, class... Choices>
concept OneOf = (std::is_same_v<T, Choices> || ...);

template <class T>
concept Duration = requires(const T& duration) {
    typename T::period;
    T(duration.count());
    T::zero();
} && sizeof(T) == sizeof(typename T::rep);

template <class T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T> || Duration<T>;

/// The number that a scalar holds.
template <class T>
struct Number : std::type_identity<T> {};
template <class T>
    requires std::is_enum_v<T>
struct Number<T> : std::underlying_type<T> {};
template <Duration T>
struct Number<T> : std::type_identity<typename T::rep> {};

template <class T>
struct ArrayTraits;
template <class T, std::size_t N>
struct ArrayTraits<std::array<T, N>> {
    using Element = T;
    static constexpr std::size_t count = N;
};
template <class T, std::size_t N>
struct ArrayTraits<T[N]> : ArrayTraits<std::array<T, N>> {};

template <class T>
concept Array = requires { ArrayTraits<T>::count; };

enum class ListKind : std::uint8_t { elements, text, optional };

inline constexpr std::uint32_t unbounded = 0xFFFFFFFFU;

/// Describes a container that is saved as a count and that many contiguous elements.
template <class T>
struct ListTraits;

template <class Container, ListKind Kind, std::uint32_t Capacity>
struct ContiguousList {
    using Element = typename Container::value_type;
    static constexpr ListKind kind = Kind;
    static constexpr std::uint32_t capacity = Capacity;

    static std::size_t size(const Container& list) { return list.size(); }
    static const Element* data(const Container& list) { return list.data(); }

    /// Makes the list `count` long, for a caller that then overwrites every element.
    static Element* overwrite(Container& list, std::uint32_t count) {
        list.resize(count);
        return list.data();
    }
};

template <class T>
struct ListTraits<std::vector<T>> : ContiguousList<std::vector<T>, ListKind::elements, unbounded> {};
template <>
struct ListTraits<std::string> : ContiguousList<std::string, ListKind::text, unbounded> {};

template <class T>
struct ListTraits<std::optional<T>> {
    using Element = T;
    static constexpr ListKind kind = ListKind::optional;
    static constexpr std::uint32_t capacity = 1;

    static std::size_t size(const std::optional<T>& list) { return list ? 1 : 0; }
    static const T* data(const std::optional<T>& list) { return list ? &*list : nullptr; }
    static T* overwrite(std::optional<T>& list, std::uint32_t count) {
        list.reset();
        if (count == 0) return nullptr;
        // Clang answers no, for good, if it was first asked inside the struct that T is nested in, as a game's are.
        if constexpr (std::is_constructible_v<T>) {
            return &list.emplace();
        } else {
            return &list.emplace(T{});
        }
    }
};

template <class T>
concept List = requires { ListTraits<T>::capacity; };

template <auto... Members>
struct FieldList {
    std::string_view type;
    std::string_view names;  ///< Separated by commas.
};

/// The name at `index` in a FieldList's names, without a private member's trailing underscore.
std::string_view field_name(std::string_view names, std::size_t index);

/// Reaches what DETENT_FIELDS declares, in whichever section of a class it stands.
struct FieldAccess {
    // A derived struct inherits the declarations, which know nothing of its own fields.
    template <class T>
    static constexpr bool lists_fields() {
        return requires { requires std::is_same_v<typename T::DetentSelf, T>; };
    }

    template <class T>
    static constexpr auto fields(std::type_identity<T> /*type*/) {
        return T::detent_fields();
    }
    template <class A, class B>
    static constexpr auto fields(std::type_identity<std::pair<A, B>> /*type*/) {
        return FieldList<&std::pair<A, B>::first, &std::pair<A, B>::second>{"pair", "first, second"};
    }

    template <class T>
    static constexpr bool checks_loaded() {
        return requires(T& value) { value.detent_loaded(); };
    }

    /// Lets a container check the fields that were just loaded into it. Gives what is wrong, or null.
    template <class T>
    static const char* loaded(T& value) {
        if constexpr (checks_loaded<T>()) {
            return value.detent_loaded();
        } else {
            return nullptr;
        }
    }
};

template <class T>
inline constexpr bool is_pair = false;
template <class A, class B>
inline constexpr bool is_pair<std::pair<A, B>> = true;

template <class T>
concept Record = is_pair<T> || FieldAccess::lists_fields<T>();

template <Record T>
inline constexpr auto fields_of = FieldAccess::fields(std::type_identity<T>{});

/// A record of one field that stands for that field, and adds no step to a path.
template <class T>
inline constexpr bool is_wrapper = false;

template <class Pointer>
struct MemberPointer;
template <class Member, class Owner>
struct MemberPointer<Member Owner::*> : std::type_identity<Member> {};
template <auto Member>
using MemberType = typename MemberPointer<decltype(Member)>::type;

template <class T>
inline constexpr bool never = false;

/// True, or a compile error that says what to use instead.
template <class T>
constexpr bool require_field() {
    if constexpr (std::is_pointer_v<T> || std::is_reference_v<T> || std::is_member_pointer_v<T>) {
        static_assert(never<T>, "an address differs between machines: keep an index or a detent::Handle");
    } else if constexpr (std::is_const_v<T>) {
        static_assert(never<T>, "a const field cannot be loaded or rolled back: drop the const");
    } else if constexpr (Array<T>) {
        return require_field<typename ArrayTraits<T>::Element>();
    } else if constexpr (List<T>) {
        static_assert(!std::is_same_v<T, std::vector<bool>>, "use std::vector<std::uint8_t>, not std::vector<bool>");
        if constexpr (ListTraits<T>::kind != ListKind::text) return require_field<typename ListTraits<T>::Element>();
    } else if constexpr (is_pair<T>) {
        return require_field<typename T::first_type>() && require_field<typename T::second_type>();
    } else if constexpr (Scalar<T>) {
        using Held = typename Number<T>::type;
        static_assert(!OneOf<Held, char>,
                      "plain char differs in sign: use std::int8_t, std::uint8_t or detent::FixedString");
        static_assert(!OneOf<Held, wchar_t>, "wchar_t differs in width: use char32_t, or UTF-8 in a std::string");
        static_assert(!OneOf<Held, long double>, "long double differs in precision: use double");
        static_assert(sizeof(Held) <= 8 || OneOf<Held, long double>, "not every machine has 128-bit numbers");
        static_assert(
            !std::is_enum_v<T> || requires { T{Held{}}; }, "give the enum a width: enum class Name : std::uint8_t");
    } else {
        static_assert(
            Record<T>,
            "this type cannot be a field: give a struct its own DETENT_FIELDS; replace a map, set or queue with "
            "detent::SortedMap, SortedSet or PriorityQueue, and a smart pointer with an index or a detent::Handle");
    }
    return true;
}

}  // namespace detent::detail
