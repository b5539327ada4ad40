#include <detent/tool_main.hpp>

#include "commands.hpp"

int detent::tool_main(const AnyGame& game, int argc, const char* const* argv, const GameOptions& options) {
    const std::string name(game.info().name);
    const detail::Tool tool{game, options, name + "-tool"};
    CommandLine line(tool.program, "Tests that " + name + " gives the same bits everywhere.", tool.program + " golden");
    add_golden_command(line, tool);
    add_check_command(line, tool);
    add_soak_command(line, tool);
    add_swarm_command(line, tool);
    add_replay_command(line, tool);
    add_explain_command(line, tool);
    return line.run(argc, argv);
}
