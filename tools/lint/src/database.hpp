#pragma once

#include "options.hpp"

namespace detent::lint {

/// One file to check.
struct Job {
    std::string file;
    std::string folder;  ///< Where the compiler would run. Empty for the current folder.
    std::vector<std::string> flags;
};

/// The jobs that the command line asks for, directly or through a compile database, with response files expanded.
llvm::Expected<std::vector<Job>> plan_jobs(const Options& options);

}  // namespace detent::lint
