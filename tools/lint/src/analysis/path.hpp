#pragma once

#include <compare>

#include "ast.hpp"

namespace detent::lint {

/// One step from an object to a part of it, or between a pointer and its target.
struct Step {
    enum class Kind {
        field,
        element,
        shape,    ///< A container's size and layout, as opposed to its elements.
        address,  ///< The value that points to the object.
        pointee,
    };

    Kind kind = Kind::field;
    const clang::ValueDecl* name = nullptr;  ///< The field, or the variable that is an element's index.
    std::int64_t index = -1;                 ///< An element's index if that is a constant.

    static Step element_at(const clang::Expr* index, const clang::ASTContext& ast);

    auto operator<=>(const Step&) const = default;
};

/// A place in memory, such as `state.units[i].health`.
struct Path {
    const clang::NamedDecl* root = nullptr;  ///< A variable, or a class for its `*this`.
    std::vector<Step> steps;

    /// One step further. Paths stop growing at a fixed length, which bounds the work on linked structures.
    [[nodiscard]] Path then(Step step) const;

    /// Whether the place is reached through a pointer, and so is shared with copies of the root.
    [[nodiscard]] bool is_indirect() const;

    [[nodiscard]] std::string text() const;

    auto operator<=>(const Path&) const = default;
};

using Paths = std::vector<Path>;

/// Whether two steps from one object may reach the same part. Two index variables are taken to differ.
bool may_coincide(const Step& a, const Step& b);

/// Whether one place is, or is part of, the other. Two roots are taken to be different objects.
bool overlap(const Path& a, const Path& b);

}  // namespace detent::lint
