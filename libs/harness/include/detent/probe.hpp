#pragma once

#include <detent/any_game.hpp>

namespace detent {

/// The `main` of the program that the platform matrix runs on each target. It needs only standard input and output.
///
///     (nothing)    prints the hash of the first state and after each tick, then "golden HASH", then "recorded HASH"
///     state N      prints the state after N ticks, in hexadecimal
///     diff N       reads such a state and prints the first field in which it differs from its own
int probe_main(const AnyGame& game, int argc, const char* const* argv);

}  // namespace detent
