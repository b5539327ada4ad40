#pragma once

#include "stage.hpp"

namespace arena {

// These draw through the camera.

// draw_level.cpp
void draw_floor(Canvas& canvas, const Scene& scene, const Stage& stage);
void draw_walls(Canvas& canvas, const Scene& scene, const Stage& stage);

// draw_items.cpp
void draw_items(Canvas& canvas, const Scene& scene, const Stage& stage);
void draw_projectiles(Canvas& canvas, const Scene& scene);
/// An item's picture, which reaches from `centre - across` to `centre + across`. It suits the screen too.
void draw_icon(Canvas& canvas, Item item, Vec2 centre, Vec2 across, Colour colour);

// draw_players.cpp
void draw_players(Canvas& canvas, const Scene& scene, const Stage& stage);

// The rest draw on the screen.

void draw_name_tags(Canvas& canvas, const Scene& scene, const Stage& stage);

// hud.cpp
void draw_status(Frame& frame, const Scene& scene, const Stage& stage);
/// `hit_marker` is 1 when a shot lands, and then fades.
void draw_crosshair(Frame& frame, const Scene& scene, const Stage& stage, float hit_marker);

// minimap.cpp
void draw_minimap(Canvas& canvas, const Scene& scene, const Stage& stage);

// scoreboard.cpp
void draw_round(Canvas& canvas, const Scene& scene);
void draw_scoreboard(Canvas& canvas, const Scene& scene);

/// The gap between the HUD and the edge of the screen.
inline constexpr float hud_margin = 16;

/// Calls `visit(from, to)` for each unbroken run of tiles in the row that pass `test`, from column `first` to `last`.
/// `from` is the run's top left corner and `to` its bottom right. One shape a run is far fewer than one a tile.
template <class Test, class Visit>
void for_each_run(std::int32_t row, std::int32_t first, std::int32_t last, Test test, Visit visit) {
    for (std::int32_t x = first; x <= last; ++x) {
        const std::int32_t start = x;
        while (x <= last && test(Cell{x, row})) ++x;
        if (x > start) visit(centre_of({start, row}) - Vec2{0.5F, 0.5F}, centre_of({x - 1, row}) + Vec2{0.5F, 0.5F});
    }
}

}  // namespace arena
