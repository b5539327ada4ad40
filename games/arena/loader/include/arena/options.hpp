#pragma once

#include <arena/arena.hpp>

#include <detent/command_line.hpp>

namespace arena {

/// The options that choose a match, for the server, the client and the tool alike.
struct Options {
    std::string level = "yard";
    std::string walls_layer = "walls";
    std::string rules_file;
    /// Each of these overrules the rules, if it is set.
    std::optional<int> bots;
    std::string mode;
    std::string skill;

    void declare(detent::Command command);
    [[nodiscard]] detent::Result<Setup> setup() const;
};

}  // namespace arena
