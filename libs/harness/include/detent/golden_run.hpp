#pragma once

#include <detent/any_game.hpp>

namespace detent {

inline constexpr std::uint32_t golden_ticks = 1000;
inline constexpr std::uint64_t golden_seed = 1;

struct GoldenOutcome {
    std::uint64_t hash = 0;  ///< Every tick's hash, folded into one.
    std::string fact;        ///< The game's `describe` of the last state, or else a field that the run changed.
};

/// Plays `golden_ticks` ticks of scripted input on the game's golden setup. Fails if the game cannot start, or if it
/// ends with a NaN in its state, since then no number would hold on every machine.
[[nodiscard]] Result<GoldenOutcome> run_golden(const AnyGame& game);

/// Fails unless the outcome is the one recorded in the game's source. The message gives the recorded value, the new
/// one and the place to record it. Nothing ever records it for you.
Status compare_golden(const AnyGame& game, const GoldenOutcome& outcome);

}  // namespace detent
