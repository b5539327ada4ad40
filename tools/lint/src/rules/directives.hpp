#pragma once

#include "source_text.hpp"

namespace detent::lint {

/// Checks what never reaches the AST: macros, pragmas, GCC's attributes and code that is hidden from Clang.
void check_directives(const Preprocessed& record, const std::vector<SourceText>& texts, Unit& unit);

}  // namespace detent::lint
