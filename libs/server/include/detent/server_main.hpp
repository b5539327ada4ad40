#pragma once

#include <detent/game_options.hpp>

namespace detent {

/// The whole of a game's headless server. Returns the exit code. docs/server.md lists its options.
///
///     int main(int argc, char** argv) { return detent::server_main(detent::game<Race>(), argc, argv); }
[[nodiscard]] int server_main(const AnyGame& game, int argc, const char* const* argv, const GameOptions& options = {});

}  // namespace detent
