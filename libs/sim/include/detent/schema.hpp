#pragma once

#include <detent/fields.hpp>

namespace detent {

/// What becomes of an input's field when the input is missing or predicted.
enum class Role : std::uint8_t { plain, sticky, once };

/// Describes a type's canonical bytes, so that code which lacks the type can read them. A schema is a field type
/// itself.
struct Schema {
    /// The values are stored in files.
    enum class Kind : std::uint8_t {
        boolean,
        unsigned_integer,
        signed_integer,
        real,
        text,
        array,
        list,
        optional,
        record
    };

    Kind kind = Kind::record;
    Role role = Role::plain;
    std::uint32_t count = 0;       ///< A scalar's bytes, an array's length, or the capacity of text or a list.
    std::string name;              ///< As a field of its record.
    std::string type;              ///< A record's own name.
    std::vector<Schema> children;  ///< A record's fields, or the one element of an array, list or optional.
    DETENT_FIELDS(Schema, kind, role, count, name, type, children)

    [[nodiscard]] bool is_scalar() const { return kind <= Kind::real; }
    /// Whether the bytes start with a 32-bit count.
    [[nodiscard]] bool is_counted() const { return kind == Kind::text || kind == Kind::list || kind == Kind::optional; }
    bool operator==(const Schema&) const = default;
};

namespace detail {

template <class T>
inline constexpr Role role_of = Role::plain;

using Describe = Schema (*)();
Schema describe_leaf(Schema::Kind kind, std::uint32_t count);
Schema describe_sequence(Schema::Kind kind, std::uint32_t count, Describe element);
Schema describe_record(std::string_view type, std::string_view names, std::initializer_list<Describe> fields);
/// For a wrapper, which is described as its one field.
Schema describe_wrapper(Role role, Describe field);

template <class T>
constexpr Schema::Kind scalar_kind() {
    if (std::is_same_v<T, bool>) return Schema::Kind::boolean;
    if (std::is_floating_point_v<T>) return Schema::Kind::real;
    return std::is_signed_v<T> ? Schema::Kind::signed_integer : Schema::Kind::unsigned_integer;
}

template <class T, int Depth>
Schema describe() {
    if constexpr (Scalar<T>) {
        return describe_leaf(scalar_kind<typename Number<T>::type>(), sizeof(T));
    } else if constexpr (Depth > 24) {
        static_assert(never<T>,
                      "a field's type contains itself, or nests over 24 deep: keep tree nodes in a detent::Pool");
    } else if constexpr (Array<T>) {
        using Traits = ArrayTraits<T>;
        return describe_sequence(Schema::Kind::array, Traits::count, describe<typename Traits::Element, Depth + 1>);
    } else if constexpr (List<T>) {
        using Traits = ListTraits<T>;
        if (Traits::kind == ListKind::text) return describe_leaf(Schema::Kind::text, Traits::capacity);
        return describe_sequence(Traits::kind == ListKind::optional ? Schema::Kind::optional : Schema::Kind::list,
                                 Traits::capacity, describe<typename Traits::Element, Depth + 1>);
    } else {
        return []<auto... Members>([[maybe_unused]] FieldList<Members...> fields) {
            if constexpr (is_wrapper<T>) {
                return describe_wrapper(role_of<T>, describe<MemberType<Members>, Depth + 1>...);
            } else {
                return describe_record(fields.type, fields.names, {describe<MemberType<Members>, Depth + 1>...});
            }
        }(fields_of<T>);
    }
}

}  // namespace detail

template <class T>
[[nodiscard]] Schema schema_of() {
    static_assert(detail::require_field<T>());
    return detail::describe<T, 0>();
}

}  // namespace detent
