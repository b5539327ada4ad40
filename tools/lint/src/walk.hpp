#pragma once

#include "unit.hpp"

namespace detent::lint {

/// Runs every check over the project's code in `unit`. Returns the extent of each template that it met.
std::vector<clang::SourceRange> walk(Unit& unit);

}  // namespace detent::lint
