#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/Error.h>

#include <string>
#include <vector>

namespace detent::lint {

struct Options {
    bool help = false;
    bool version = false;
    std::string config;
    std::string waived;
    std::string build_folder;
    std::vector<std::string> files;
    std::vector<std::string> compiler_flags;
};

/// Reads the command line, without the program's name.
llvm::Expected<Options> parse_options(llvm::ArrayRef<char*> arguments);

llvm::StringRef usage();

}  // namespace detent::lint
