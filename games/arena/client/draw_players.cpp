#include "draw.hpp"

namespace arena {
namespace {

void draw_player(Canvas& canvas, const Scene& scene, const Stage& stage, int seat) {
    const Body& body = scene.state.players[seat].body;
    const Stage::Figure& figure = stage.figure(seat);
    const Vec2 at = stage.position(seat);
    const Vec2 aim = direction(figure.aim);
    const Vec2 side = perpendicular(aim);
    const Colour colour = mix(colour_of(scene, seat), palette::white, figure.flash);
    const Item weapon = body.inventory.held().item;

    canvas.circle(at + Vec2{0.08F, 0.12F}, player_radius, palette::black.faded(0.4F));
    canvas.glow(at, 1.1F, colour.faded(0.2F));
    if (body.dash_ticks > 0) canvas.line(at, at - body.velocity * 0.06F, 1.6F * player_radius, colour.faded(0.25F));
    draw_icon(canvas, weapon, at + aim * (0.6F - 0.16F * figure.kick), aim * 0.38F, colour_of(weapon));
    canvas.circle(at, player_radius, mix(colour, palette::black, 0.45F));
    canvas.circle(at, player_radius - 0.07F, colour);
    canvas.line(at + aim * 0.15F - side * 0.19F, at + aim * 0.15F + side * 0.19F, 0.14F, palette::black.faded(0.8F));
    if (seat == scene.seat) canvas.ring(at, player_radius, 0.06F, palette::white);
    if (body.shield_ticks > 0) {
        canvas.ring(at, player_radius + 0.2F, 0.05F, palette::white.faded(0.45F + 0.25F * std::sin(stage.time() * 14)));
    }
}

}  // namespace

void draw_players(Canvas& canvas, const Scene& scene, const Stage& stage) {
    for (int seat = 0; seat < seat_count; ++seat) {
        if (scene.state.players[seat].alive) draw_player(canvas, scene, stage, seat);
    }
}

void draw_name_tags(Canvas& canvas, const Scene& scene, const Stage& stage) {
    constexpr float bar = 34;
    const PlayerRules& rules = scene.setup.rules.player;
    for (int seat = 0; seat < seat_count; ++seat) {
        const Player& player = scene.state.players[seat];
        if (!player.alive || seat == scene.seat) continue;
        const Vec2 left = canvas.to_screen(stage.shaken_camera(), stage.position(seat)) - Vec2{bar / 2, 28};
        const Colour colour = colour_of(scene, seat);
        canvas.text(left + Vec2{bar / 2, -9}, 14, mix(colour, palette::ink, 0.5F), name_of(scene, seat), Align::centre);
        canvas.rect(left, left + Vec2{bar, 4}, palette::black.faded(0.7F));
        canvas.rect(left, left + Vec2{bar * player.body.health / rules.health, 4}, colour);
        if (const float armour = player.body.inventory.armour; armour > 0) {
            canvas.rect(left + Vec2{0, 5}, left + Vec2{bar * armour / rules.max_armour, 7}, colour_of(Item::armour));
        }
    }
}

}  // namespace arena
