#pragma once

// Distances are in tiles, with y growing downwards. Rules give times in seconds, and the state counts ticks.

#include <detent/vec2.hpp>

namespace arena {

using detent::Angle;
using detent::Vec2;

inline constexpr int seat_count = 64;
/// In place of a seat.
inline constexpr std::int32_t nobody = -1;

inline constexpr int tick_rate = 60;
inline constexpr float tick_seconds = 1.0F / tick_rate;

/// Under half a tile, so that a player fits through any gap in the walls.
inline constexpr float player_radius = 0.4F;
/// Tiles a second. No dash or blast makes a player faster.
inline constexpr int speed_limit = 30;

[[nodiscard]] constexpr std::int32_t ticks_in(float seconds) {
    return detent::saturate_cast<std::int32_t>(seconds * tick_rate + 0.5F);
}

[[nodiscard]] constexpr float seconds_in(std::int32_t ticks) { return static_cast<float>(ticks) / tick_rate; }

/// Takes a tick off a timer, and says whether it has run out.
constexpr bool count_down(std::int32_t& ticks) {
    if (ticks > 0) --ticks;
    return ticks <= 0;
}

}  // namespace arena
