#include <arena/walls.hpp>

namespace arena {
namespace {

/// A ray's progress across the grid lines of one axis.
struct Crossing {
    Crossing(float from, std::int32_t cell, float along) : step(along < 0 ? -1 : 1) {
        if (std::abs(along) < 1e-9F) return;
        spacing = 1 / std::abs(along);
        next = std::abs(static_cast<float>(along < 0 ? cell : cell + 1) - from) * spacing;
    }

    std::int32_t step;
    float spacing = 0;
    float next = 1e30F;  ///< How far along the ray the next line is.
};

void push_off(Vec2 wall_point, Vec2& position, Vec2& velocity) {
    if (distance_squared(position, wall_point) >= player_radius * player_radius) return;
    const Vec2 normal = normalize(position - wall_point);
    position = wall_point + normal * player_radius;
    velocity -= normal * std::min(dot(velocity, normal), 0.0F);
}

/// The circle is smaller than a tile, so it can touch only the three tiles around the nearest corner of its own.
void leave_walls(const Level& level, Vec2& position, Vec2& velocity) {
    const Cell cell = cell_at(position);
    const Vec2 centre = centre_of(cell);
    const Cell beyond{cell.x + (position.x < centre.x ? -1 : 1), cell.y + (position.y < centre.y ? -1 : 1)};
    const Vec2 corner = (centre + centre_of(beyond)) * 0.5F;
    const bool beside = level.solid({beyond.x, cell.y});
    const bool above_or_below = level.solid({cell.x, beyond.y});
    if (beside) push_off({corner.x, position.y}, position, velocity);
    if (above_or_below) push_off({position.x, corner.y}, position, velocity);
    // Along a flat wall, the seam between two tiles is no corner to catch on.
    if (!beside && !above_or_below && level.solid(beyond)) push_off(corner, position, velocity);
}

}  // namespace

RayHit cast_ray(const Level& level, Vec2 from, Vec2 along, float range) {
    Cell cell = cell_at(from);
    Crossing x(from.x, cell.x, along.x);
    Crossing y(from.y, cell.y, along.y);
    RayHit hit{0, -along};
    while (!level.solid(cell)) {
        if (std::min(x.next, y.next) > range) return {range, {}};
        if (x.next < y.next) {
            hit = {x.next, {static_cast<float>(-x.step), 0}};
            cell.x += x.step;
            x.next += x.spacing;
        } else {
            hit = {y.next, {0, static_cast<float>(-y.step)}};
            cell.y += y.step;
            y.next += y.spacing;
        }
    }
    return hit;
}

bool in_sight(const Level& level, Vec2 from, Vec2 to) {
    return !cast_ray(level, from, normalize(to - from), distance(from, to)).blocked();
}

void slide(const Level& level, Vec2& position, Vec2& velocity) {
    // Each move is shorter than the radius, so the centre never reaches a wall.
    constexpr int moves = 2;
    static_assert(speed_limit * tick_seconds / moves < player_radius);
    for (int i = 0; i < moves; ++i) {
        const Vec2 next = position + velocity * (tick_seconds / moves);
        // A loaded state may start closer to a wall than play would bring it.
        if (!level.solid(cell_at(next))) position = next;
        leave_walls(level, position, velocity);
    }
}

}  // namespace arena
