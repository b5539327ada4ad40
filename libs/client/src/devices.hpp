#pragma once

#include <detent/audio.hpp>
#include <detent/controls.hpp>
#include <detent/transport.hpp>

#include <SDL.h>

namespace detent {

/// Turns SDL's events into Controls.
class InputDevices {
public:
    /// Starts a frame.
    void begin(Time now);
    /// `mouse_is_taken` is whether the pointer is over a menu or the overlay.
    void handle(const SDL_Event& event, bool mouse_is_taken = false);
    /// `scale` is pixels to a screen unit.
    [[nodiscard]] Controls controls(float scale) const;

private:
    void set(std::size_t button, bool down);
    void move_axis(const SDL_ControllerAxisEvent& event);
    void release_gamepad();

    Time now_{};
    Controls::Buttons down_;
    Controls::Buttons pressed_;
    Controls::Buttons repeated_;
    std::array<Time, Controls::Buttons().size()> held_until_{};
    std::array<Time, Controls::Buttons().size()> next_repeat_{};
    std::array<float, SDL_CONTROLLER_AXIS_MAX> axes_{};
    Vec2 mouse_pixels_;
    bool on_gamepad_ = false;
};

/// Plays an Audio through the default device, or does nothing if there is none.
class Speaker {
public:
    explicit Speaker(Audio& audio);
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

private:
    SDL_AudioDeviceID device_ = 0;
};

}  // namespace detent
