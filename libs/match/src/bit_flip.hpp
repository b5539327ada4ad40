#pragma once

#include <detent/any_game.hpp>

namespace detent::match {

/// A state that differs from `state` in one bit, which its hash picks. Null if the game accepts no such state.
[[nodiscard]] std::unique_ptr<AnyState> with_a_bit_flipped(const Simulation& simulation, const AnyState& state);

}  // namespace detent::match
