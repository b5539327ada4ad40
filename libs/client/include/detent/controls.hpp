#pragma once

#include <detent/vec2.hpp>

#include <bitset>

namespace detent {

// clang-format off
/// Keys are named for their place on a US keyboard, so w, a, s and d are together on every layout. Any other key is
/// its SDL scancode. Escape, F3, F11 and the gamepad's start button are the engine's.
enum class Button : std::uint16_t {
    a = 4, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    n1, n2, n3, n4, n5, n6, n7, n8, n9, n0, enter, escape, backspace, tab, space,
    f3 = 60, f11 = 68, right = 79, left, down, up, left_control = 224, left_shift, left_alt,
    mouse_left = 512, mouse_middle, mouse_right, wheel_up, wheel_down,
    pad_a, pad_b, pad_x, pad_y, pad_back, pad_guide, pad_start, pad_left_stick, pad_right_stick,
    pad_left_shoulder, pad_right_shoulder, pad_up, pad_down, pad_left, pad_right, pad_left_trigger, pad_right_trigger,
};
// clang-format on

/// The keyboard, the mouse and the gamepads, for one frame. Nothing is held while a menu is open.
struct Controls {
    using Buttons = std::bitset<static_cast<std::size_t>(Button::pad_right_trigger) + 1>;

    Vec2 mouse;               ///< In the Canvas's screen units.
    Vec2 left_stick;          ///< Up to 1 long, and zero near the middle.
    Vec2 right_stick;         ///< Likewise.
    bool on_gamepad = false;  ///< A gamepad was used more recently than the keyboard or mouse.
    Buttons held_buttons;
    Buttons pressed_buttons;
    Buttons repeated_buttons{};

    /// Whether any of these is down. The briefest tap counts as held for long enough to reach a tick.
    template <std::same_as<Button>... More>
    [[nodiscard]] bool held(More... buttons) const {
        return (held_buttons.test(static_cast<std::size_t>(buttons)) || ...);
    }

    /// Whether any of these went down since the last frame. This is what to put in a Once.
    template <std::same_as<Button>... More>
    [[nodiscard]] bool pressed(More... buttons) const {
        return (pressed_buttons.test(static_cast<std::size_t>(buttons)) || ...);
    }

    /// Like pressed(), and again many times a second once any of these has been held for a moment.
    template <std::same_as<Button>... More>
    [[nodiscard]] bool pressed_or_repeated(More... buttons) const {
        return pressed(buttons...) || (repeated_buttons.test(static_cast<std::size_t>(buttons)) || ...);
    }

    /// W, A, S and D, the arrows and the left stick together. Each part is from -1 to 1, and y grows downwards.
    [[nodiscard]] Vec2 movement() const {
        const auto axis = [](bool less, bool more, float stick) {
            return std::clamp((more ? 1.0F : 0.0F) - (less ? 1.0F : 0.0F) + stick, -1.0F, 1.0F);
        };
        return {axis(held(Button::a, Button::left), held(Button::d, Button::right), left_stick.x),
                axis(held(Button::w, Button::up), held(Button::s, Button::down), left_stick.y)};
    }
};

}  // namespace detent
