#pragma once

#include "ast.hpp"

namespace detent::lint {

/// Whether `type` is a random generator, or points to or holds some.
bool is_generator(clang::QualType type);

/// Whether `code` multiplies by a large odd number or xors with a shift, as every small generator does.
bool scrambles(const clang::Stmt* code);

bool has_generator_name(const clang::NamedDecl& declaration);

}  // namespace detent::lint
