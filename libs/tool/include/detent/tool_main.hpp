#pragma once

#include <detent/game_options.hpp>

namespace detent {

/// The whole of a game's command-line tool. Returns the exit code. `--help` lists its commands.
///
///     int main(int argc, char** argv) { return detent::tool_main(detent::game<Race>(), argc, argv); }
[[nodiscard]] int tool_main(const AnyGame& game, int argc, const char* const* argv, const GameOptions& options = {});

}  // namespace detent
