#include "view.hpp"

#include "draw.hpp"

namespace arena {

Input View::read_input(const Frame& frame, const Scene& scene) {
    const Vec2 to_pointer = frame.canvas.to_world(stage_.camera(), frame.controls.mouse) - stage_.position(*scene.seat);
    const Input input = input_from(frame.controls, to_pointer, aim_);
    aim_ = input.aim;
    return input;
}

void View::on_event(Frame& frame, const Scene& scene, const Event& event) {
    stage_.on_event(scene, event);
    effects_.on_event(scene, event);
    sounds_.play(frame.audio, stage_, event);
}

void View::on_confirmed(Frame& /*frame*/, const Scene& scene, const Event& event) {
    if (event.kind == Event::Kind::kill) kill_feed_.add(scene, event);
}

void View::draw(Frame& frame, const Scene& scene) {
    stage_.update(frame, scene, aim_);
    Canvas& canvas = frame.canvas;
    canvas.use_camera(stage_.shaken_camera());
    draw_floor(canvas, scene, stage_);
    effects_.draw_stains(canvas);
    draw_walls(canvas, scene, stage_);
    draw_items(canvas, scene, stage_);
    draw_players(canvas, scene, stage_);
    draw_projectiles(canvas, scene);
    effects_.draw(canvas);
    effects_.age(frame.seconds);
}

void View::draw_hud(Frame& frame, const Scene& scene) {
    draw_name_tags(frame.canvas, scene, stage_);
    draw_status(frame, scene, stage_);
    draw_minimap(frame.canvas, scene, stage_);
    kill_feed_.draw(frame);
    draw_round(frame.canvas, scene);
    if (scene.state.round.phase == Phase::results || frame.controls.held(Button::tab, Button::pad_back)) {
        draw_scoreboard(frame.canvas, scene);
    }
    if (scene.seat) draw_crosshair(frame, scene, stage_, effects_.hit_marker());
}

std::string View::seat_name(const Scene& scene, int seat) const {
    return scene.state.players[seat].seated() ? name_of(scene, seat) : "";
}

}  // namespace arena
