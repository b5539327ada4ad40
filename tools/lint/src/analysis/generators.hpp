#pragma once

#include "ast.hpp"

namespace detent::lint {

/// Whether `type` is a random generator, or points to or holds some.
bool is_generator(clang::QualType type);

bool has_generator_name(const clang::NamedDecl& declaration);

}  // namespace detent::lint
