#pragma once

#include "palette.hpp"

#include <arena/arena.hpp>

#include <detent/client.hpp>

namespace arena {

using detent::Align;
using detent::Button;
using detent::Canvas;
using detent::Frame;
using Scene = detent::Scene<Arena>;

/// Where things are shown, which is near where the simulation has them, and from where they are seen.
class Stage {
public:
    struct Figure {
        detent::SmoothedPosition position;
        Angle aim;
        float flash = 0;  ///< 1 when hit, and then fading.
        float kick = 0;   ///< 1 on firing, likewise.
    };

    /// `own_aim` is this frame's, which no tick has seen yet.
    void update(const Frame& frame, const Scene& scene, Angle own_aim);
    void on_event(const Scene& scene, const Event& event);

    [[nodiscard]] const Figure& figure(int seat) const { return figures_[seat]; }
    [[nodiscard]] Vec2 position(int seat) const { return figures_[seat].position.shown(); }
    /// One's own seat, or the one that a spectator follows.
    [[nodiscard]] int focus() const { return focus_; }
    [[nodiscard]] const detent::Camera& camera() const { return camera_; }
    /// The camera with its shake, which is for drawing and would spoil the aim.
    [[nodiscard]] detent::Camera shaken_camera() const;
    /// Seconds, for animations.
    [[nodiscard]] float time() const { return time_; }

private:
    void choose_focus(const Frame& frame, const Scene& scene);
    void move_camera(const Frame& frame, const Scene& scene);

    std::array<Figure, seat_count> figures_{};
    int focus_ = 0;
    detent::Camera camera_{{}, 20};
    bool camera_placed_ = false;
    float shake_ = 0;
    float time_ = 0;
};

[[nodiscard]] Colour colour_of(const Scene& scene, int seat);
/// Cut short to fit a table.
[[nodiscard]] std::string name_of(const Scene& scene, int seat);

}  // namespace arena
