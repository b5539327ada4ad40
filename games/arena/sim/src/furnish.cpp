#include <arena/layout.hpp>

#include <detent/stable_sort.hpp>

namespace arena {
namespace {

constexpr std::int32_t tiles_per_spawn = 60;
constexpr std::int32_t tiles_per_pickup = 40;
constexpr std::array supplies{Item::rifle,  Item::shotgun, Item::medkit, Item::railgun,
                              Item::armour, Item::rocket,  Item::ammo,   Item::grenade};

/// The floor that players can reach from the spawns or, without any, the largest stretch of it.
std::vector<Cell> playing_area(const Level& level) {
    StepCounts steps(level.walls.size(), unreachable);
    std::vector<Cell> area;
    area.reserve(level.spawns.size());
    for (const Spawn& spawn : level.spawns) area.push_back(spawn.cell);
    if (!area.empty()) return flood(level, area, steps);
    for (Cell cell; cell.y < level.height; ++cell.y) {
        for (cell.x = 0; cell.x < level.width; ++cell.x) {
            if (level.solid(cell) || steps[level.index(cell)] != unreachable) continue;
            std::vector<Cell> stretch = flood(level, {cell}, steps);
            if (stretch.size() > area.size()) area = std::move(stretch);
        }
    }
    return area;
}

std::int32_t walls_around(const Level& level, Cell cell) {
    std::int32_t count = 0;
    for (std::int32_t y = cell.y - 1; y <= cell.y + 1; ++y) {
        for (std::int32_t x = cell.x - 1; x <= cell.x + 1; ++x) count += level.solid({x, y}) ? 1 : 0;
    }
    return count;
}

/// Hands out the more open tiles of an area, each time the one farthest from all that are taken.
class OpenFloor {
public:
    OpenFloor(const Level& level, const std::vector<Cell>& area) {
        tiles_.reserve(area.size());
        for (const Cell cell : area) tiles_.push_back({cell, walls_around(level, cell)});
        // Most tiles tie, and their order decides which are kept and which of two equally far ones is taken.
        detent::stable_sort(tiles_, [](const Tile& a, const Tile& b) { return a.walls < b.walls; });
        tiles_.resize(tiles_.size() - tiles_.size() / 4);
    }

    void keep_away_from(Cell taken) {
        for (Tile& tile : tiles_) {
            tile.room = std::min(tile.room, distance_squared(centre_of(tile.cell), centre_of(taken)));
        }
    }

    Cell take() {
        const Cell cell = std::ranges::max_element(tiles_, {}, &Tile::room)->cell;
        keep_away_from(cell);
        return cell;
    }

private:
    struct Tile {
        Cell cell;
        std::int32_t walls = 0;
        float room = 1e9F;
    };
    std::vector<Tile> tiles_;
};

}  // namespace

void furnish(Layout& layout, const Level& level) {
    if (!level.spawns.empty() && !level.pickups.empty()) return;
    const std::vector<Cell> area = playing_area(level);
    const auto tiles = static_cast<std::int32_t>(area.size());
    OpenFloor open(level, area);
    for (const Spawn& spawn : level.spawns) open.keep_away_from(spawn.cell);
    for (const Pickup& pickup : level.pickups) open.keep_away_from(pickup.cell);

    if (level.spawns.empty()) {
        layout.spawns.resize(std::clamp(tiles / tiles_per_spawn, 2, seat_count));
        for (Spawn& spawn : layout.spawns) spawn.cell = open.take();
    }
    if (level.pickups.empty()) {
        const std::int32_t count = std::clamp(tiles / tiles_per_pickup, 2, max_pickups);
        for (std::int32_t i = 0; i < count; ++i) layout.pickups.push_back({open.take(), supplies[i % supplies.size()]});
    }
}

}  // namespace arena
