#pragma once

#include <detent/vec2.hpp>

#include <array>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

namespace detent {

inline constexpr int audio_sample_rate = 48000;

/// One layer of a Sound. It starts sharply and dies away, while its pitch slides.
struct Tone {
    enum class Wave : std::uint8_t { sine, square, saw, noise };

    Wave wave = Wave::sine;
    float from_hz = 440;  ///< Noise has what is above its pitch filtered out.
    float to_hz = 440;
    float seconds = 0.1F;
    float volume = 0.5F;
    float delay = 0;  ///< Seconds.
};

/// Mono samples at `audio_sample_rate`. Copies share them.
class Sound {
public:
    Sound() : Sound(std::vector<float>{}) {}
    explicit Sound(std::vector<float> samples)
        : samples_(std::make_shared<const std::vector<float>>(std::move(samples))) {}
    Sound(std::initializer_list<Tone> tones);

    [[nodiscard]] std::span<const float> samples() const { return *samples_; }

private:
    std::shared_ptr<const std::vector<float>> samples_;
};

/// Mixes the sounds that are playing. Any thread may use it. Without an audio device nobody hears them.
class Audio {
public:
    /// `pan` is from -1, the left, to 1. With 32 sounds playing, it cuts off the one nearest its end.
    void play(const Sound& sound, float volume = 1, float pan = 0);
    /// A sound at this offset from the listener, which fades to nothing at `range`.
    void play_at(const Sound& sound, Vec2 offset, float range);

    /// For all sounds, from 0 to 1.
    void set_volume(float volume);

    /// Replaces these left and right pairs with the next part of the mix, which stays from -1 to 1.
    void mix(std::span<float> stereo);

private:
    struct Voice {
        Sound sound;
        std::span<const float> rest;
        float left = 0;
        float right = 0;
    };

    std::mutex mutex_;
    std::array<Voice, 32> voices_{};
    float volume_ = 1;
};

}  // namespace detent
