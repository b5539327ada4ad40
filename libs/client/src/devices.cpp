#include "devices.hpp"

namespace detent {
namespace {

/// Over a tick at 60 Hz, so that a tick samples every tap however fast the frames are.
constexpr Time shortest_hold = std::chrono::milliseconds(25);
/// The system repeats keys, but not a gamepad's buttons.
constexpr Time repeat_delay = std::chrono::milliseconds(400);
constexpr Time repeat_interval = std::chrono::milliseconds(45);
constexpr float dead_zone = 0.2F;
constexpr float trigger_point = 0.3F;

constexpr std::size_t bit(Button button) { return static_cast<std::size_t>(button); }

static_assert(bit(Button::space) == SDL_SCANCODE_SPACE && bit(Button::up) == SDL_SCANCODE_UP &&
              bit(Button::f11) == SDL_SCANCODE_F11 && bit(Button::left_alt) == SDL_SCANCODE_LALT &&
              bit(Button::mouse_left) == SDL_NUM_SCANCODES &&
              bit(Button::pad_right) - bit(Button::pad_a) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);

Vec2 stick(float x, float y) {
    return normalize(Vec2{x, y}) * std::clamp((length(Vec2{x, y}) - dead_zone) / (1 - dead_zone), 0.0F, 1.0F);
}

void fill_audio(void* audio, Uint8* bytes, int size) {
    static_cast<Audio*>(audio)->mix({reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
}

}  // namespace

void InputDevices::begin(Time now) {
    now_ = now;
    pressed_.reset();
    for (std::size_t button = 0; button < down_.size(); ++button) {
        repeated_[button] = down_[button] && now >= next_repeat_[button];
        if (repeated_[button]) next_repeat_[button] = now + repeat_interval;
    }
}

void InputDevices::handle(const SDL_Event& event, bool mouse_is_taken) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return set(event.key.keysym.scancode, event.type == SDL_KEYDOWN);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event.button.button > SDL_BUTTON_RIGHT) return;
        return set(bit(Button::mouse_left) + event.button.button - SDL_BUTTON_LEFT,
                   event.type == SDL_MOUSEBUTTONDOWN && !mouse_is_taken);
    case SDL_MOUSEWHEEL:
        if (event.wheel.y != 0 && !mouse_is_taken)
            pressed_.set(bit(event.wheel.y > 0 ? Button::wheel_up : Button::wheel_down));
        return;
    case SDL_MOUSEMOTION:
        mouse_pixels_ = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
        on_gamepad_ = false;
        return;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event.cbutton.button > SDL_CONTROLLER_BUTTON_DPAD_RIGHT) return;
        return set(bit(Button::pad_a) + event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN);
    case SDL_CONTROLLERAXISMOTION: return move_axis(event.caxis);
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event.cdevice.which); return;
    case SDL_CONTROLLERDEVICEREMOVED: return release_gamepad();
    default: return;
    }
}

Controls InputDevices::controls(float scale) const {
    Controls controls{mouse_pixels_ / scale,
                      stick(axes_[SDL_CONTROLLER_AXIS_LEFTX], axes_[SDL_CONTROLLER_AXIS_LEFTY]),
                      stick(axes_[SDL_CONTROLLER_AXIS_RIGHTX], axes_[SDL_CONTROLLER_AXIS_RIGHTY]),
                      on_gamepad_,
                      down_,
                      pressed_,
                      repeated_ & down_};
    for (std::size_t button = 0; button < held_until_.size(); ++button) {
        if (now_ < held_until_[button]) controls.held_buttons.set(button);
    }
    return controls;
}

void InputDevices::set(std::size_t button, bool down) {
    if (down && !down_[button]) {
        pressed_.set(button);
        held_until_[button] = now_ + shortest_hold;
        next_repeat_[button] = now_ + repeat_delay;
        on_gamepad_ = button >= bit(Button::pad_a);
    }
    down_[button] = down;
}

void InputDevices::move_axis(const SDL_ControllerAxisEvent& event) {
    if (event.axis >= axes_.size()) return;
    const float value = static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX;
    axes_[event.axis] = value;
    if (std::abs(value) > dead_zone) on_gamepad_ = true;
    if (event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT) set(bit(Button::pad_left_trigger), value > trigger_point);
    if (event.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) set(bit(Button::pad_right_trigger), value > trigger_point);
}

void InputDevices::release_gamepad() {
    axes_ = {};
    for (std::size_t button = bit(Button::pad_a); button < down_.size(); ++button) down_.reset(button);
}

Speaker::Speaker(Audio& audio) {
    SDL_AudioSpec wanted{};
    wanted.freq = audio_sample_rate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 2;
    wanted.samples = 512;
    wanted.callback = fill_audio;
    wanted.userdata = &audio;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
    if (device_ != 0) SDL_CloseAudioDevice(device_);
}

}  // namespace detent
