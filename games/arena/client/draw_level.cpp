#include "draw.hpp"

namespace arena {
namespace {

constexpr float edge_width = 0.05F;
/// Walls show this much of their front, as if seen from a little to the south.
constexpr float face_height = 0.28F;
constexpr Vec2 shadow_offset{0.22F, 0.3F};

/// The tiles in sight, with a border of one around the level.
struct Tiles {
    Tiles(const Canvas& canvas, const Level& level, const Stage& stage) {
        const Vec2 slack{1.5F, 1.5F};
        first = cell_at(canvas.to_world(stage.camera(), {}) - slack);
        last = cell_at(canvas.to_world(stage.camera(), canvas.size()) + slack);
        last = {std::min(last.x, level.width), std::min(last.y, level.height)};
    }

    template <class Test, class Visit>
    void for_each_run(Test test, Visit visit) const {
        for (std::int32_t y = first.y; y <= last.y; ++y) arena::for_each_run(y, first.x, last.x, test, visit);
    }

    Cell first;
    Cell last;
};

}  // namespace

void draw_floor(Canvas& canvas, const Scene& scene, const Stage& stage) {
    const Level& level = scene.setup.level;
    const Vec2 size{static_cast<float>(level.width), static_cast<float>(level.height)};
    canvas.fill(palette::wall);
    canvas.rect({}, size, palette::floor);
    const Tiles tiles(canvas, level, stage);
    for (std::int32_t x = std::max(tiles.first.x, 0); x <= tiles.last.x; ++x) {
        canvas.line({static_cast<float>(x), 0}, {static_cast<float>(x), size.y}, 0.03F, palette::floor_line);
    }
    for (std::int32_t y = std::max(tiles.first.y, 0); y <= tiles.last.y; ++y) {
        canvas.line({0, static_cast<float>(y)}, {size.x, static_cast<float>(y)}, 0.03F, palette::floor_line);
    }
    for (const Spawn& spawn : scene.derived.spawns) {
        const bool owned = scene.state.round.teams && spawn.team != Team::none;
        const Colour colour = owned ? palette::teams[static_cast<int>(spawn.team)] : palette::dim_ink;
        canvas.ring(centre_of(spawn.cell), 0.42F, 0.05F, colour.faded(0.18F));
    }
}

void draw_walls(Canvas& canvas, const Scene& scene, const Stage& stage) {
    const Level& level = scene.setup.level;
    const Tiles tiles(canvas, level, stage);
    const auto wall = [&](Cell cell) { return level.solid(cell); };
    const auto shading = [&](Cell cell) { return level.solid(cell) && cell.x < level.width && cell.y < level.height; };
    const auto open_to = [&](std::int32_t dx, std::int32_t dy) {
        return [&level, dx, dy](Cell cell) { return level.solid(cell) && !level.solid({cell.x + dx, cell.y + dy}); };
    };
    tiles.for_each_run(shading, [&](Vec2 from, Vec2 to) {
        canvas.rect(from + shadow_offset, to + shadow_offset, palette::black.faded(0.35F));
    });
    tiles.for_each_run(wall, [&](Vec2 from, Vec2 to) { canvas.rect(from, to, palette::wall); });
    const auto edge = [&](Vec2 from, Vec2 to) { canvas.line(from, to, edge_width, palette::wall_edge); };
    tiles.for_each_run(open_to(0, -1), [&](Vec2 from, Vec2 to) { edge(from, {to.x, from.y}); });
    tiles.for_each_run(open_to(0, 1), [&](Vec2 from, Vec2 to) {
        canvas.rect({from.x, to.y - face_height}, to, palette::wall_face);
        edge({from.x, to.y - face_height}, {to.x, to.y - face_height});
    });
    // A wall's top is drawn a face's height above its foot, and so are the ends of its sides.
    const auto side = [&](Vec2 tile, float x, float outwards) {
        const float top = level.solid(cell_at(tile + Vec2{0.5F, -0.5F})) ? tile.y - face_height : tile.y;
        const bool meets_a_wall = level.solid(cell_at(tile + Vec2{0.5F + outwards, 1.5F}));
        edge({x, top}, {x, tile.y + 1 - (meets_a_wall ? 0 : face_height)});
    };
    tiles.for_each_run(open_to(-1, 0), [&](Vec2 from, Vec2 /*to*/) { side(from, from.x, -1); });
    tiles.for_each_run(open_to(1, 0), [&](Vec2 from, Vec2 to) { side(from, to.x, 1); });
}

}  // namespace arena
