#pragma once

#include <llvm/Support/Error.h>

#include <string>
#include <vector>

namespace detent::lint {

/// What the linter needs from a project's detent-guards.json.
struct Config {
    struct Ban {
        std::string name;
        std::string reason;
    };

    std::string folder;
    std::vector<Ban> bans;
    std::vector<std::string> vetted_headers;
};

/// Reads and validates the whole file, the parts meant for the build's other guards included.
llvm::Expected<Config> load_config(const std::string& path);

/// The nearest detent-guards.json upward from `source`, or an empty Config if there is none.
llvm::Expected<Config> config_for(const std::string& source);

}  // namespace detent::lint
