#pragma once

#include <clang/AST/ParentMap.h>

#include "leaves.hpp"

namespace detent::lint {

/// One mention of an object, and what is done with the part that it selects.
struct Access {
    enum class Action { nothing, read, set, lend };

    Action action = Action::nothing;
    Leaf part;
    const clang::Stmt* moment = nullptr;  ///< The expression whose evaluation does it.
    clang::SourceLocation location;
    const clang::FunctionDecl* borrower = nullptr;
    const clang::VarDecl* parameter = nullptr;
};

/// Climbs from a mention of an object to the expression that uses it. Whatever is not understood counts as setting it.
Access find_access(const clang::Expr& mention, const clang::ParentMap& parents, const Unit& unit);

}  // namespace detent::lint
