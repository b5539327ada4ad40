#pragma once

#include "controls.hpp"
#include "effects.hpp"
#include "kill_feed.hpp"
#include "sounds.hpp"

namespace arena {

class View final : public detent::Presenter<Arena> {
public:
    Input read_input(const Frame& frame, const Scene& scene) override;
    void on_event(Frame& frame, const Scene& scene, const Event& event) override;
    void on_confirmed(Frame& frame, const Scene& scene, const Event& event) override;
    void draw(Frame& frame, const Scene& scene) override;
    void draw_hud(Frame& frame, const Scene& scene) override;
    [[nodiscard]] std::string seat_name(const Scene& scene, int seat) const override;

private:
    Stage stage_;
    Effects effects_;
    Sounds sounds_;
    KillFeed kill_feed_;
    Angle aim_;
};

}  // namespace arena
