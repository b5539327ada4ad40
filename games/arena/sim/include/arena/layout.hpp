#pragma once

#include <arena/level.hpp>

namespace arena {

/// For each tile, how many steps it is from somewhere.
using StepCounts = std::vector<std::uint16_t>;
inline constexpr std::uint16_t unreachable = 0xFFFF;

/// What follows from a Level, worked out once on every machine.
struct Layout {
    std::vector<Spawn> spawns;
    std::vector<Pickup> pickups;
    /// The way to each landmark: the pickups, in order, and then the spawns. With these no tick has to search.
    std::vector<StepCounts> routes;
};

[[nodiscard]] Layout lay_out(const Level& level);

/// Walks outwards from `cells` over the floor that `steps` still has as unreachable, and fills in the steps.
/// Returns all the cells that it reached, nearest first.
std::vector<Cell> flood(const Level& level, std::vector<Cell> cells, StepCounts& steps);

/// Spreads spawns and pickups over open floor, if the layout has none.
void furnish(Layout& layout, const Level& level);

/// The unit vector along a route from a point on the floor. Zero on the route's last tile, or if it has no way there.
[[nodiscard]] Vec2 follow(const StepCounts& route, const Level& level, Vec2 from);

}  // namespace arena
