#pragma once

#include "database.hpp"

namespace detent::lint {

/// The Clang command line that parses the job's file. Of the job's flags, which may be GCC's, it keeps those that
/// change the meaning of the source.
std::vector<std::string> parser_command(const Job& job);

}  // namespace detent::lint
