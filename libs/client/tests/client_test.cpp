#include "../src/devices.hpp"

#include <detent/smoothing.hpp>

#include <gtest/gtest.h>

namespace detent {
namespace {

using namespace std::chrono_literals;

SDL_Event key_event(SDL_Scancode key, bool down) {
    SDL_Event event{};
    event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.keysym.scancode = key;
    return event;
}

SDL_Event axis_event(SDL_GameControllerAxis axis, Sint16 value) {
    SDL_Event event{};
    event.type = SDL_CONTROLLERAXISMOTION;
    event.caxis.axis = static_cast<Uint8>(axis);
    event.caxis.value = value;
    return event;
}

TEST(Controls, ATapWithinOneFrameIsPressedOnceAndHeldForATick) {
    InputDevices devices;
    devices.begin(1s);
    devices.handle(key_event(SDL_SCANCODE_D, true));
    devices.handle(key_event(SDL_SCANCODE_D, false));
    EXPECT_TRUE(devices.controls(1).pressed(Button::d));
    devices.begin(1s + 17ms);
    EXPECT_FALSE(devices.controls(1).pressed(Button::d));
    EXPECT_EQ(devices.controls(1).movement(), (Vec2{1, 0}));
    devices.begin(1s + 34ms);
    EXPECT_FALSE(devices.controls(1).held(Button::d));
}

TEST(Controls, AKeyThatRepeatsIsNotPressedAgain) {
    InputDevices devices;
    devices.handle(key_event(SDL_SCANCODE_SPACE, true));
    devices.begin(1s);
    devices.handle(key_event(SDL_SCANCODE_SPACE, true));
    EXPECT_FALSE(devices.controls(1).pressed(Button::space));
    EXPECT_TRUE(devices.controls(1).held(Button::space));
}

TEST(Controls, AHeldButtonRepeatsAfterAPauseUntilItIsLetGo) {
    InputDevices devices;
    const auto repeats_at = [&](Time now) {
        devices.begin(now);
        return devices.controls(1).pressed_or_repeated(Button::right);
    };
    devices.handle(key_event(SDL_SCANCODE_RIGHT, true));
    EXPECT_TRUE(devices.controls(1).pressed_or_repeated(Button::right));
    EXPECT_FALSE(repeats_at(300ms));
    EXPECT_TRUE(repeats_at(500ms));
    EXPECT_FALSE(repeats_at(510ms));
    EXPECT_TRUE(repeats_at(600ms));
    devices.handle(key_event(SDL_SCANCODE_RIGHT, false));
    EXPECT_FALSE(devices.controls(1).pressed_or_repeated(Button::right));
}

TEST(Controls, AClickOnAMenuDoesNotReachTheGame) {
    SDL_Event click{};
    click.type = SDL_MOUSEBUTTONDOWN;
    click.button.button = SDL_BUTTON_LEFT;
    InputDevices devices;
    devices.handle(click, true);
    EXPECT_FALSE(devices.controls(1).held(Button::mouse_left));
    devices.handle(click, false);
    EXPECT_TRUE(devices.controls(1).held(Button::mouse_left));
}

TEST(Controls, AGamepadHasADeadZoneAndLetsGoWhenUnplugged) {
    InputDevices devices;
    devices.handle(axis_event(SDL_CONTROLLER_AXIS_LEFTX, 3000));
    EXPECT_EQ(devices.controls(1).movement(), Vec2{});
    EXPECT_FALSE(devices.controls(1).on_gamepad);
    devices.handle(axis_event(SDL_CONTROLLER_AXIS_RIGHTY, -32768));
    devices.handle(axis_event(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 30000));
    EXPECT_EQ(devices.controls(1).right_stick, (Vec2{0, -1}));
    EXPECT_TRUE(devices.controls(1).on_gamepad);
    EXPECT_TRUE(devices.controls(1).held(Button::pad_right_trigger));

    SDL_Event unplugged{};
    unplugged.type = SDL_CONTROLLERDEVICEREMOVED;
    devices.handle(unplugged);
    devices.begin(1s);
    EXPECT_EQ(devices.controls(1).right_stick, Vec2{});
    EXPECT_FALSE(devices.controls(1).held(Button::pad_right_trigger));
}

TEST(Audio, AToneHasItsPitchAndItsLength) {
    const Sound sound{{.from_hz = 100, .to_hz = 100, .seconds = 0.5F, .delay = 0.25F}};
    const std::span<const float> samples = sound.samples();
    ASSERT_EQ(samples.size(), audio_sample_rate * 3U / 4);
    int cycles = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) cycles += samples[i - 1] <= 0 && samples[i] > 0 ? 1 : 0;
    EXPECT_NEAR(cycles, 50, 1);
}

TEST(Audio, ASoundComesFromItsSideAndFadesWithDistance) {
    const auto heard_from = [](Vec2 offset) {
        Audio audio;
        audio.play_at(Sound(std::vector{0.5F}), offset, 20);
        std::array<float, 4> stereo{};
        audio.mix(stereo);
        EXPECT_EQ(stereo[2], 0) << "the sound has ended";
        return Vec2{stereo[0], stereo[1]};
    };
    EXPECT_GT(heard_from({-5, 0}).x, 2 * heard_from({-5, 0}).y);
    EXPECT_GT(heard_from({0, 5}).x, 2 * heard_from({0, 15}).x);
    EXPECT_EQ(heard_from({0, 21}), Vec2{});
}

TEST(Audio, ManyLoudSoundsStayInRange) {
    Audio audio;
    for (int i = 0; i < 100; ++i) audio.play(Sound(std::vector{1.0F}));
    std::array<float, 2> stereo{};
    audio.mix(stereo);
    EXPECT_GT(stereo[0], 0.9F);
    EXPECT_LE(stereo[0], 1);
}

TEST(SmoothedPosition, KeepsUpWithSteadyMotionAndEasesAJumpAtAnyFrameRate) {
    for (const int rate : {30, 240}) {
        const float seconds = 1.0F / static_cast<float>(rate);
        SmoothedPosition position;
        for (int frame = 1; frame <= rate / 10; ++frame) {
            position.update({7 * seconds * static_cast<float>(frame), 1}, {7, 0}, seconds, 3);
        }
        EXPECT_NEAR(position.shown().x, 0.7, 1e-4);
        EXPECT_NEAR(position.shown().y, 0.862, 1e-3);
        position.update({50, 50}, {}, seconds, 3);
        EXPECT_EQ(position.shown(), (Vec2{50, 50}));
    }
}

}  // namespace
}  // namespace detent
