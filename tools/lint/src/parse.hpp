#pragma once

#include "config.hpp"
#include "database.hpp"
#include "report.hpp"

namespace detent::lint {

/// Parses one translation unit and adds its findings to `report`. Fails if it does not compile.
llvm::Error check_source(const Job& job, const Config& config, Report& report);

}  // namespace detent::lint
