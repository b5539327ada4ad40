#include "draw.hpp"

namespace arena {

void draw_minimap(Canvas& canvas, const Scene& scene, const Stage& stage) {
    constexpr Vec2 room{176, 132};
    constexpr Vec2 padding{6, 6};
    const Level& level = scene.setup.level;
    const Vec2 tiles{static_cast<float>(level.width), static_cast<float>(level.height)};
    const float scale = std::min(room.x / tiles.x, room.y / tiles.y);
    const Vec2 corner{canvas.size().x - hud_margin - padding.x - tiles.x * scale, hud_margin + padding.y};
    const auto place = [&](Vec2 point) { return corner + point * scale; };

    canvas.rect(corner - padding, place(tiles) + padding, palette::panel, 8);
    const auto solid = [&](Cell cell) { return level.solid(cell); };
    const auto draw_run = [&](Vec2 from, Vec2 to) { canvas.rect(place(from), place(to), palette::wall); };
    for (std::int32_t y = 0; y < level.height; ++y) for_each_run(y, 0, level.width - 1, solid, draw_run);
    for (std::size_t i = 0; i < scene.derived.pickups.size(); ++i) {
        const Pickup& pickup = scene.derived.pickups[i];
        if (scene.state.pickup_ticks[i] > 0) continue;
        const Vec2 at = place(centre_of(pickup.cell));
        canvas.rect(at - Vec2{1, 1}, at + Vec2{1, 1}, colour_of(pickup.item).faded(0.5F));
    }
    for (int seat = 0; seat < seat_count; ++seat) {
        if (!scene.state.players[seat].alive) continue;
        canvas.circle(place(stage.position(seat)), 2.4F, colour_of(scene, seat));
        if (seat == stage.focus()) canvas.ring(place(stage.position(seat)), 4.5F, 1.5F, palette::white);
    }
}

}  // namespace arena
