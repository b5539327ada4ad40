#include "game.hpp"

#include <detent/client.hpp>

using detent::Vec2;

/// Presentation only: it sees the state as const, and none of the simulation's rules apply here.
class View : public detent::Presenter<::Game> {
    Game::Input read_input(const detent::Frame& frame, const detent::Scene<Game>& /*scene*/) override {
        const Vec2 move = frame.controls.movement() * 127;
        return {.x = static_cast<std::int8_t>(move.x), .y = static_cast<std::int8_t>(move.y)};
    }

    void on_event(detent::Frame& frame, const detent::Scene<Game>& scene, const Game::Event& where) override {
        frame.audio.play(chime_, 1, where.x / scene.setup.rink_radius);
    }

    void draw(detent::Frame& frame, const detent::Scene<Game>& scene) override {
        detent::Canvas& canvas = frame.canvas;
        canvas.fill(detent::rgb(0x10141C));
        canvas.use_camera({.centre = {}, .height = 2 * scene.setup.rink_radius + 4});
        canvas.circle({}, scene.setup.rink_radius + 0.6F, detent::rgb(0x22304A));
        canvas.circle(scene.state.coin, 0.4F, detent::rgb(0xFFD24A));
        for (int seat = 0; seat < Game::max_players; ++seat) {
            const Game::Player& player = scene.state.players[seat];
            if (!player.playing) continue;
            const Vec2 at = lerp(scene.previous.players[seat].position, player.position, scene.fraction);
            canvas.circle(at, 0.6F, detent::rgb(seat == scene.seat ? 0x5AD1FF : 0xFF7A6B));
            canvas.text(at, 0.7F, detent::rgb(0x10141C), std::to_string(player.coins), detent::Align::centre);
            canvas.text(at - Vec2{0, 1}, 0.5F, detent::rgb(0xFFFFFF), scene.players[seat].name, detent::Align::centre);
        }
    }

    detent::Sound chime_{{.from_hz = 880, .to_hz = 1760, .seconds = 0.15F}};
};

int main(int argc, char** argv) {
    return detent::client_main<View>(argc, argv, {.tagline = "First to the coin", .controls = {{"W A S D", "Skate"}}});
}
