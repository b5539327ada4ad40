#pragma once

#include "call.hpp"

namespace detent::lint {

/// How an algorithm or a container puts its elements in order.
struct Ordering {
    clang::QualType element;
    clang::QualType comparator;                     ///< Null for operator<.
    const clang::FunctionDecl* function = nullptr;  ///< The comparator, if it is a plain function.
    const clang::Expr* projection = nullptr;        ///< That of a range algorithm, unless it is the identity.
};

/// The ordering that a call of std::sort, std::ranges::min or the like uses.
Ordering ordering_of(const Call& call);

/// The ordering of a sorted container or a priority queue. Empty for other types.
std::optional<Ordering> ordering_of(clang::QualType container);

/// Whether operator< on `type` compares addresses, in whole or in part.
bool compares_addresses(clang::QualType type);

bool compares_addresses(const Ordering& ordering);

/// Whether elements that the ordering finds equal are identical, so that their order cannot matter.
bool has_no_ties(const Ordering& ordering);

/// What an iterator, a pointer, an array or a range yields. Null for other types.
clang::QualType element_of(clang::QualType sequence);

}  // namespace detent::lint
