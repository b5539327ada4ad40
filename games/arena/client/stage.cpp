#include "stage.hpp"

#include <fmt/core.h>

namespace arena {
namespace {

constexpr float snap_distance = 3;
constexpr float camera_half_life = 0.07F;
/// The share of the way to the pointer that the camera leans.
constexpr float camera_lean = 0.18F;
/// How far past the level's edge the camera may see. It keeps players clear of the HUD.
constexpr float camera_margin = 3;

float keep_in_level(float centre, float half_view, std::int32_t level_size) {
    const float middle = static_cast<float>(level_size) / 2;
    const float play = std::max(middle + camera_margin - half_view, 0.0F);
    return std::clamp(centre, middle - play, middle + play);
}

}  // namespace

void Stage::update(const Frame& frame, const Scene& scene, Angle own_aim) {
    // It wraps, since a large float would count frames unevenly.
    time_ = std::fmod(time_ + frame.seconds, 1000 * detent::tau);
    const float fade = 1 - detent::easing(frame.seconds, 0.06F);
    shake_ *= fade;
    for (int seat = 0; seat < seat_count; ++seat) {
        const Player& now = scene.state.players[seat];
        const Player& before = scene.previous.players[seat];
        Figure& figure = figures_[seat];
        if (now.alive && before.alive && distance(before.body.position, now.body.position) < snap_distance) {
            const Vec2 blended = lerp(before.body.position, now.body.position, scene.fraction);
            figure.position.update(blended, now.body.velocity, frame.seconds, snap_distance);
        } else {
            figure.position.jump_to(now.body.position);
        }
        figure.aim = seat == scene.seat ? own_aim : lerp(before.body.aim, now.body.aim, scene.fraction);
        figure.flash *= fade;
        figure.kick *= fade;
    }
    choose_focus(frame, scene);
    move_camera(frame, scene);
}

void Stage::on_event(const Scene& scene, const Event& event) {
    if (event.kind == Event::Kind::hit) figures_[event.victim].flash = 1;
    if (event.kind == Event::Kind::shot) figures_[event.seat].kick = 1;
    float shake = 0;
    if (event.kind == Event::Kind::blast) shake = 0.3F - 0.03F * distance(event.at, position(focus_));
    if (event.kind == Event::Kind::hit && event.victim == scene.seat) shake = 0.1F;
    shake_ = std::max(shake_, shake);
}

detent::Camera Stage::shaken_camera() const {
    return {camera_.centre + Vec2{std::sin(time_ * 71), std::cos(time_ * 53)} * shake_, camera_.height};
}

void Stage::choose_focus(const Frame& frame, const Scene& scene) {
    if (scene.seat || scene.follow) {
        focus_ = scene.seat ? *scene.seat : *scene.follow;
        return;
    }
    const bool next = frame.controls.pressed(Button::mouse_left, Button::space, Button::pad_a);
    if (!next && scene.state.players[focus_].seated()) return;
    for (int tried = 0; tried < seat_count; ++tried) {
        focus_ = (focus_ + 1) % seat_count;
        if (scene.state.players[focus_].seated()) return;
    }
}

void Stage::move_camera(const Frame& frame, const Scene& scene) {
    const Level& level = scene.setup.level;
    const Player& player = scene.state.players[focus_];
    const bool has_a_place = player.alive || player.deaths > 0;
    const Vec2 half_view = camera_.centre - frame.canvas.to_world(camera_, {});
    Vec2 target = has_a_place ? position(focus_) : centre_of({level.width / 2, level.height / 2});
    if (scene.seat) {
        const Vec2 to_pointer = frame.canvas.to_world(camera_, frame.controls.mouse) - camera_.centre;
        target += (frame.controls.on_gamepad ? frame.controls.right_stick * half_view.y : to_pointer) * camera_lean;
    }
    target = {keep_in_level(target.x, half_view.x, level.width), keep_in_level(target.y, half_view.y, level.height)};
    camera_.centre = lerp(camera_.centre, target, camera_placed_ ? detent::easing(frame.seconds, camera_half_life) : 1);
    camera_placed_ = true;
}

Colour colour_of(const Scene& scene, int seat) {
    const Team team = scene.state.players[seat].team;
    if (team != Team::none) return palette::teams[static_cast<int>(team)];
    return seat == scene.seat ? palette::own : palette::rivals[seat % palette::rivals.size()];
}

std::string name_of(const Scene& scene, int seat) {
    constexpr std::size_t longest = 18;
    if (scene.state.players[seat].control == Control::bot) return fmt::format("Bot {}", seat + 1);
    const std::string& name = scene.players[seat].name;
    if (name.empty()) return fmt::format("Player {}", seat + 1);
    return name.size() <= longest ? name : detent::printable(name, longest - 2) + "\u2026";
}

}  // namespace arena
