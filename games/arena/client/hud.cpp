#include "draw.hpp"

#include <fmt/core.h>

namespace arena {
namespace {

constexpr float hud_height = 72;

/// The share of a timer that has run.
float progress(std::int32_t ticks_left, float seconds) {
    return ticks_left == 0 ? 1 : 1 - seconds_in(ticks_left) / seconds;
}

void draw_bar(Canvas& canvas, Vec2 left, Vec2 size, float share, Colour colour) {
    const Vec2 corner = left - Vec2{0, size.y / 2};
    canvas.rect(corner, corner + size, palette::wall_face, 3);
    if (share > 0) canvas.rect(corner, corner + Vec2{size.x * std::min(share, 1.0F), size.y}, colour, 3);
}

void draw_gauge(Canvas& canvas, Vec2 left, Item icon, float value, float most, Colour colour) {
    draw_icon(canvas, icon, left + Vec2{8, 0}, {13, 0}, colour);
    canvas.text(left + Vec2{68, 0}, 22, palette::ink, fmt::format("{:.0f}", std::ceil(value)), Align::right);
    draw_bar(canvas, left + Vec2{78, 0}, {130, 12}, value > 0 ? value / most : 0, colour);
}

void draw_vitals(Canvas& canvas, const Body& body, const Rules& rules) {
    const Vec2 corner{hud_margin, canvas.size().y - hud_margin - hud_height};
    const bool low = body.health < rules.player.health * 0.3F;
    canvas.rect(corner, corner + Vec2{238, hud_height}, palette::panel, 8);
    draw_gauge(canvas, corner + Vec2{14, 22}, Item::medkit, body.health, rules.player.health,
               low ? palette::danger : colour_of(Item::medkit));
    draw_gauge(canvas, corner + Vec2{14, 50}, Item::armour, body.inventory.armour, rules.player.max_armour,
               colour_of(Item::armour));
}

void draw_slots(Canvas& canvas, const Inventory& inventory) {
    constexpr Vec2 size{84, hud_height};
    constexpr float pitch = size.x + 6;
    for (std::uint32_t slot = 0; slot < slot_count; ++slot) {
        const Vec2 corner{canvas.size().x / 2 + (static_cast<float>(slot) - slot_count / 2.0F) * pitch + 3,
                          canvas.size().y - hud_margin - size.y};
        canvas.rect(corner, corner + size, palette::panel, 8);
        canvas.text(corner + Vec2{8, 13}, 13, palette::dim_ink, std::to_string(slot + 1));
        if (slot >= inventory.weapons.size()) continue;
        const Weapon& weapon = inventory.weapons[slot];
        const bool held = slot == inventory.selected;
        const Colour colour = colour_of(weapon.item);
        if (held) canvas.outline(corner, corner + size, 2, colour, 8);
        draw_icon(canvas, weapon.item, corner + Vec2{size.x / 2, 31}, {24, 0},
                  mix(palette::floor, colour, held ? 1 : 0.6F));
        const std::string rounds =
            slot == 0 ? std::to_string(weapon.loaded) : fmt::format("{} / {}", weapon.loaded, weapon.spare);
        const Colour ink = weapon.loaded == 0 ? palette::danger : held ? palette::ink : palette::dim_ink;
        canvas.text(corner + Vec2{size.x / 2, 58}, 16, ink, rounds, Align::centre);
    }
}

void draw_abilities(Frame& frame, const Scene& scene, const Body& body) {
    const Rules& rules = scene.setup.rules;
    Canvas& canvas = frame.canvas;
    const bool pad = frame.controls.on_gamepad;
    const Vec2 corner = canvas.size() - Vec2{hud_margin + 238, hud_margin + hud_height};
    canvas.rect(corner, corner + Vec2{238, hud_height}, palette::panel, 8);
    canvas.text(corner + Vec2{14, 22}, 15, palette::dim_ink, !scene.seat ? "Dash" : pad ? "LT: dash" : "Space: dash");
    const float charge = progress(body.dash_cooldown_ticks, rules.movement.dash_cooldown);
    draw_bar(canvas, corner + Vec2{120, 22}, {104, 12}, charge, charge < 1 ? palette::wall_edge : palette::own);
    canvas.text(corner + Vec2{14, 50}, 15, palette::dim_ink, !scene.seat ? "Medkits" : pad ? "Y: medkit" : "Q: medkit");
    const float pitch = std::min(26.0F, 104 / static_cast<float>(std::max(rules.items.max_medkits, 1)));
    for (std::int32_t i = 0; i < rules.items.max_medkits; ++i) {
        const Colour colour = i < body.inventory.medkits ? colour_of(Item::medkit) : palette::wall_face;
        draw_icon(canvas, Item::medkit, corner + Vec2{129 + pitch * static_cast<float>(i), 50}, {pitch * 0.55F, 0},
                  colour);
    }
}

std::optional<Item> swap_on_offer(const Scene& scene, const Body& body) {
    const auto offers = [&](Vec2 position, Item item) {
        return distance(position, body.position) <= pickup_reach && can_swap_for(body.inventory, item);
    };
    for (std::size_t i = 0; i < scene.derived.pickups.size(); ++i) {
        const Pickup& pickup = scene.derived.pickups[i];
        if (scene.state.pickup_ticks[i] == 0 && offers(centre_of(pickup.cell), pickup.item)) return pickup.item;
    }
    for (const Loot& loot : scene.state.loot) {
        if (loot.dropped_by != scene.seat && offers(loot.position, loot.item)) return loot.item;
    }
    return std::nullopt;
}

std::string prompt_for(const Frame& frame, const Scene& scene, int seat) {
    const Player& player = scene.state.players[seat];
    const Body& body = player.body;
    if (!player.seated()) return scene.seat ? "" : "Nobody is playing";
    if (scene.follow) return "";
    if (!scene.seat) return fmt::format("Watching {}. Click for the next player", name_of(scene, seat));
    if (!player.alive && player.respawn_ticks > 0) {
        const std::string killer = body.last_attacker == seat ? "your own hand" : name_of(scene, body.last_attacker);
        return fmt::format("Killed by {}. Back in {:.0f}", killer, std::ceil(seconds_in(player.respawn_ticks)));
    }
    if (const std::optional<Item> item = swap_on_offer(scene, body)) {
        return fmt::format("{}: swap for the {}", frame.controls.on_gamepad ? "A" : "E", name_of(*item));
    }
    if (body.inventory.reload_ticks > 0) return "Reloading";
    if (body.inventory.held().rounds() == 0) return "Out of ammunition";
    return scene.state.round.phase == Phase::warmup ? "W A S D to move, the mouse to aim and fire, Esc for the menu"
                                                    : "";
}

}  // namespace

void draw_status(Frame& frame, const Scene& scene, const Stage& stage) {
    Canvas& canvas = frame.canvas;
    const Player& player = scene.state.players[stage.focus()];
    if (const float flash = stage.figure(stage.focus()).flash; scene.seat && flash > 0.02F) {
        canvas.fill(palette::danger.faded(0.16F * flash));
    }
    if (const std::string prompt = prompt_for(frame, scene, stage.focus()); !prompt.empty()) {
        const Vec2 at{canvas.size().x / 2, canvas.size().y - hud_margin - hud_height - 26};
        const Vec2 reach{canvas.text_width(16, prompt) / 2 + 14, 15};
        canvas.rect(at - reach, at + reach, palette::panel, reach.y);
        canvas.text(at, 16, palette::ink, prompt, Align::centre);
    }
    if (!player.seated()) return;
    draw_vitals(canvas, player.body, scene.setup.rules);
    draw_slots(canvas, player.body.inventory);
    draw_abilities(frame, scene, player.body);
}

void draw_crosshair(Frame& frame, const Scene& scene, const Stage& stage, float hit_marker) {
    constexpr float gamepad_reach = 4;
    Canvas& canvas = frame.canvas;
    const int seat = stage.focus();
    const Body& body = scene.state.players[seat].body;
    const WeaponRules& weapon = scene.setup.rules.weapon(body.inventory.held().item);
    const Vec2 ahead = stage.position(seat) + direction(stage.figure(seat).aim) * gamepad_reach;
    const Vec2 at = frame.controls.on_gamepad ? canvas.to_screen(stage.camera(), ahead) : frame.controls.mouse;
    const float gap = 4 + std::min(weapon.spread + body.recoil, 16.0F);
    for (int arm = 0; arm < 4; ++arm) {
        const Vec2 straight = direction(Angle::from_degrees(90 * arm));
        const Vec2 slanted = direction(Angle::from_degrees(90 * arm + 45));
        canvas.line(at + straight * gap, at + straight * (gap + 7), 2, palette::white);
        canvas.line(at + slanted * 8, at + slanted * 17, 3, palette::danger.faded(hit_marker));
    }
    if (body.inventory.reload_ticks > 0) {
        canvas.ring(at, gap + 12, 3, palette::ink.faded(0.7F),
                    progress(body.inventory.reload_ticks, weapon.reload_time));
    }
}

}  // namespace arena
