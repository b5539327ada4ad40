#pragma once

#include "database.hpp"
#include "report.hpp"

namespace detent::lint {

/// Reports each compiler flag that changes floating-point results and is not undone by a later one.
void check_float_flags(const Job& job, Report& report);

}  // namespace detent::lint
