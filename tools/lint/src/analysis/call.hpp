#pragma once

#include <optional>

#include "ast.hpp"

namespace detent::lint {

/// A call, an overloaded operator or a construction, in one shape.
struct Call {
    const clang::Expr* expression = nullptr;
    const clang::FunctionDecl* callee = nullptr;  ///< Null for a call through a pointer.
    const clang::Expr* object = nullptr;          ///< What a member function is called on. It may be a pointer.
    std::vector<const clang::Expr*> arguments;    ///< One for each parameter.

    /// The plain name of the function, or of a function object such as std::ranges::sort.
    [[nodiscard]] std::string name() const;

    /// The name without its scopes.
    [[nodiscard]] std::string short_name() const;

    /// The definition that the call is certain to run, if the translation unit has it.
    [[nodiscard]] const clang::FunctionDecl* definition() const;
};

/// Empty if `statement` is no call, or depends on a template parameter.
std::optional<Call> as_call(const clang::Stmt& statement);

/// The operator() of the class `type`. For a generic lambda, each of its instantiations.
std::vector<const clang::FunctionDecl*> call_operators(clang::QualType type);

}  // namespace detent::lint
