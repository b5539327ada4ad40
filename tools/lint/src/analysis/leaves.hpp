#pragma once

#include "path.hpp"
#include "unit.hpp"

namespace detent::lint {

/// A scalar part of an object, as the steps that lead to it. One leaf stands for all elements of a large array.
using Leaf = std::vector<Step>;

/// The parts of an object of `type` that hold garbage after `initialiser`, which may be null.
std::vector<Leaf> unset_leaves(clang::QualType type, const clang::Expr* initialiser, const Unit& unit);

/// The parts of the object that hold garbage when the body of `constructor` starts.
std::vector<Leaf> unset_leaves(const clang::CXXConstructorDecl& constructor, const Unit& unit);

}  // namespace detent::lint
