#pragma once

#include <detent/game_options.hpp>

namespace detent::detail {

/// What every command of a game's tool is given. It outlives them.
struct Tool {
    const AnyGame& game;
    const GameOptions& options;
    std::string program;  ///< Such as "arena-tool", for examples.
};

void add_golden_command(Command parent, const Tool& tool);
void add_check_command(Command parent, const Tool& tool);
void add_soak_command(Command parent, const Tool& tool);
void add_swarm_command(Command parent, const Tool& tool);
void add_replay_command(Command parent, const Tool& tool);
void add_verify_command(Command replay, const Tool& tool);
void add_explain_command(Command parent, const Tool& tool);

}  // namespace detent::detail
