#include "controls.hpp"

namespace arena {
namespace {

struct Binding {
    Button key;
    Button on_pad;
    Command command;
};

constexpr std::array bindings{
    Binding{Button::n1, Button::pad_up, Command::slot_1},
    Binding{Button::n2, Button::pad_right, Command::slot_2},
    Binding{Button::n3, Button::pad_down, Command::slot_3},
    Binding{Button::n4, Button::pad_left, Command::slot_4},
    Binding{Button::wheel_down, Button::pad_right_shoulder, Command::next},
    Binding{Button::wheel_up, Button::pad_left_shoulder, Command::previous},
    Binding{Button::r, Button::pad_x, Command::reload},
    Binding{Button::q, Button::pad_y, Command::heal},
    Binding{Button::e, Button::pad_a, Command::swap},
    Binding{Button::g, Button::pad_b, Command::drop},
};

}  // namespace

Input input_from(const detent::Controls& controls, Vec2 to_pointer, Angle last_aim) {
    Input input;
    input.set_move(controls.movement());
    const Vec2 towards = controls.on_gamepad ? controls.right_stick : to_pointer;
    input.aim = towards == Vec2{} ? last_aim : angle_of(towards);
    input.fire = controls.held(Button::mouse_left, Button::pad_right_trigger);
    input.dash = controls.pressed(Button::space, Button::left_shift, Button::mouse_right, Button::pad_left_trigger);
    for (const Binding& binding : bindings) {
        if (controls.pressed(binding.key, binding.on_pad)) input.command = binding.command;
    }
    return input;
}

std::vector<std::pair<std::string, std::string>> describe_controls() {
    return {
        {"W A S D", "Move"}, {"Mouse", "Aim and fire"}, {"Space", "Dash"},      {"1 to 4, wheel", "Choose a weapon"},
        {"R", "Reload"},     {"Q", "Use a medkit"},     {"E, G", "Swap, drop"}, {"Tab", "Scores"}};
}

}  // namespace arena
