#pragma once

#include "devices.hpp"

#include <detent/result.hpp>

namespace detent {

/// An SDL window with an OpenGL 3.3 context and ImGui. A program has one at a time.
class Window {
public:
    [[nodiscard]] static Result<std::unique_ptr<Window>> open(const std::string& title, int width, int height);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Reads the devices and starts an ImGui frame. Empty once the player has closed the window or sent a signal.
    [[nodiscard]] std::optional<Controls> begin_frame(Time now);
    void render();
    /// Between render() and present().
    Status save_png(const std::string& path) const;
    /// Shows the frame, and waits until the display can take another.
    void present();

    void toggle_fullscreen();

private:
    Window() = default;

    SDL_Window* window_ = nullptr;
    SDL_GLContext context_ = nullptr;
    InputDevices devices_;
    std::vector<SDL_Event> late_releases_;
    std::chrono::steady_clock::time_point next_frame_;
};

}  // namespace detent
