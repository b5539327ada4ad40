#pragma once

#include <detent/detail/for_each.hpp>
#include <detent/detail/portability.hpp>
#include <detent/detail/shape.hpp>

/// Names a struct's fields, once, for hashing, saving, loading, comparing and sending it. Write it inside the struct:
///
///     struct Player { Vec2 position; std::int16_t health = 100; DETENT_FIELDS(Player, position, health) };
///
/// A forgotten, misspelt or repeated field is a compile error, and so is a type that differs between machines.
#define DETENT_FIELDS(Type, ...)                                                                                       \
    friend struct ::detent::detail::FieldAccess;                                                                       \
    using DetentSelf [[maybe_unused]] = Type;                                                                          \
    void detent_list_every_field_once() const {                                                                        \
        DETENT_DETAIL_MAP(DETENT_DETAIL_REQUIRE, Type, __VA_ARGS__)                                                    \
        __VA_OPT__([[maybe_unused]] const auto& [DETENT_DETAIL_BINDINGS(__VA_ARGS__)] = *this;)                        \
        static_assert(__VA_OPT__(true ||)::std::is_empty_v<Type>, "list every field in DETENT_FIELDS");                \
        static_assert(::std::is_same_v<decltype(this), const Type*>, "DETENT_FIELDS starts with its struct");          \
    }                                                                                                                  \
    static constexpr auto detent_fields() {                                                                            \
        static_cast<void>(&Type::detent_list_every_field_once);                                                        \
        return ::detent::detail::FieldList<__VA_OPT__(DETENT_DETAIL_MEMBERS(Type, __VA_ARGS__))>{#Type, #__VA_ARGS__}; \
    }

#define DETENT_DETAIL_REQUIRE(Type, field) static_assert(::detent::detail::require_field<decltype(Type::field)>());
#define DETENT_DETAIL_BINDINGS(first, ...) detent_field_##first DETENT_DETAIL_MAP(DETENT_DETAIL_BINDING, , __VA_ARGS__)
#define DETENT_DETAIL_BINDING(unused, field) , detent_field_##field
#define DETENT_DETAIL_MEMBERS(Type, first, ...) &Type::first DETENT_DETAIL_MAP(DETENT_DETAIL_MEMBER, Type, __VA_ARGS__)
#define DETENT_DETAIL_MEMBER(Type, field) , &Type::field
