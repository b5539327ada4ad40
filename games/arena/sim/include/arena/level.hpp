#pragma once

#include <arena/item.hpp>
#include <arena/units.hpp>

#include <detent/fixed_string.hpp>

#include <vector>

namespace arena {

inline constexpr int max_level_side = 256;
inline constexpr int max_spawns = 128;
inline constexpr int max_pickups = 128;

struct Cell {
    std::int32_t x = 0;
    std::int32_t y = 0;
    DETENT_FIELDS(Cell, x, y)

    bool operator==(const Cell&) const = default;
};

/// A point left of the level or above it gets the column or row -1.
[[nodiscard]] constexpr Cell cell_at(Vec2 point) {
    return {point.x < 0 ? -1 : detent::saturate_cast<std::int32_t>(point.x),
            point.y < 0 ? -1 : detent::saturate_cast<std::int32_t>(point.y)};
}

[[nodiscard]] constexpr Vec2 centre_of(Cell cell) {
    return {static_cast<float>(cell.x) + 0.5F, static_cast<float>(cell.y) + 0.5F};
}

enum class Team : std::uint8_t { red, blue, none };

struct Spawn {
    Cell cell;
    Team team = Team::none;  ///< Who starts here when there are teams. With `none`, anybody.
    DETENT_FIELDS(Spawn, cell, team)
};

struct Pickup {
    Cell cell;
    Item item = Item::ammo;
    DETENT_FIELDS(Pickup, cell, item)
};

struct Level {
    detent::FixedString<48> name;
    std::int32_t width = 0;
    std::int32_t height = 0;
    std::vector<std::uint8_t> walls;  ///< Row by row. Zero is floor.
    std::vector<Spawn> spawns;        ///< If there are none, the Layout places some.
    std::vector<Pickup> pickups;      ///< Likewise.
    DETENT_FIELDS(Level, name, width, height, walls, spawns, pickups)

    [[nodiscard]] bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
    }
    /// Only for a cell that the level contains.
    [[nodiscard]] std::int32_t index(Cell cell) const { return cell.y * width + cell.x; }
    /// Everything outside the level is solid.
    [[nodiscard]] bool solid(Cell cell) const { return !contains(cell) || walls[index(cell)] != 0; }
};

}  // namespace arena
