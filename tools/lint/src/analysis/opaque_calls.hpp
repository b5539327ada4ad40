#pragma once

#include "call.hpp"

namespace detent::lint {

/// What a call does to one of its operands.
enum class Touch {
    nothing,
    locate,  ///< Finds a part of it, which reads its shape only.
    read,
    write,
};

/// The effects of a call whose body is not looked into: by name for the standard library, by signature otherwise.
class OpaqueCall {
public:
    OpaqueCall(const Call& call, bool is_library) : call_(call), name_(call.short_name()), is_library_(is_library) {}

    [[nodiscard]] Touch object() const;

    /// What happens to the argument itself, if it is passed by reference.
    [[nodiscard]] Touch argument(std::size_t index) const;

    /// What happens to the objects that the argument points to, if it is a pointer, an iterator or a span.
    [[nodiscard]] Touch target(std::size_t index) const;

    /// Whether the argument is the range of an algorithm, which works on its elements and leaves its shape alone.
    [[nodiscard]] bool is_range(std::size_t index) const;

    /// Whether the result is the first argument under another type, as for std::move.
    [[nodiscard]] bool forwards() const;

private:
    [[nodiscard]] bool only_finds() const;

    const Call& call_;
    std::string name_;
    bool is_library_;
};

/// Whether a value of this type refers to objects that it does not hold: a pointer, an iterator, a span.
bool is_pointer_like(clang::QualType type);

}  // namespace detent::lint
