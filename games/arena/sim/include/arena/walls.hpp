#pragma once

#include <arena/level.hpp>

namespace arena {

struct RayHit {
    float distance = 0;
    Vec2 normal;  ///< Of the wall. Zero if the ray met none.

    [[nodiscard]] bool blocked() const { return normal != Vec2{}; }
};

/// Follows the unit vector `along` until it meets a wall or has gone `range`.
[[nodiscard]] RayHit cast_ray(const Level& level, Vec2 from, Vec2 along, float range);

[[nodiscard]] bool in_sight(const Level& level, Vec2 from, Vec2 to);

/// Moves a player's circle for one tick. Walls take away the part of the velocity that goes into them.
void slide(const Level& level, Vec2& position, Vec2& velocity);

}  // namespace arena
