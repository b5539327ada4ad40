#include <arena/layout.hpp>

namespace arena {
namespace {

constexpr std::array<Cell, 4> sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
constexpr std::array<Cell, 8> sides_and_corners{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

StepCounts route_to(const Level& level, Cell landmark) {
    StepCounts steps(level.walls.size(), unreachable);
    flood(level, {landmark}, steps);
    return steps;
}

}  // namespace

Layout lay_out(const Level& level) {
    Layout layout{level.spawns, level.pickups, {}};
    furnish(layout, level);
    for (const Pickup& pickup : layout.pickups) layout.routes.push_back(route_to(level, pickup.cell));
    for (const Spawn& spawn : layout.spawns) layout.routes.push_back(route_to(level, spawn.cell));
    return layout;
}

std::vector<Cell> flood(const Level& level, std::vector<Cell> cells, StepCounts& steps) {
    for (const Cell cell : cells) steps[level.index(cell)] = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const Cell cell = cells[i];
        for (const Cell side : sides) {
            const Cell next{cell.x + side.x, cell.y + side.y};
            if (level.solid(next) || steps[level.index(next)] != unreachable) continue;
            steps[level.index(next)] = static_cast<std::uint16_t>(steps[level.index(cell)] + 1);
            cells.push_back(next);
        }
    }
    return cells;
}

Vec2 follow(const StepCounts& route, const Level& level, Vec2 from) {
    const Cell here = cell_at(from);
    Cell best = here;
    for (const Cell offset : sides_and_corners) {
        const Cell next{here.x + offset.x, here.y + offset.y};
        if (!level.contains(next) || route[level.index(next)] >= route[level.index(best)]) continue;
        if (!level.solid({next.x, here.y}) && !level.solid({here.x, next.y})) best = next;
    }
    return best == here ? Vec2{} : normalize(centre_of(best) - from);
}

}  // namespace arena
