#include <detent/audio.hpp>

#include <detent/rng.hpp>

namespace detent {
namespace {

constexpr float seconds_per_sample = 1.0F / audio_sample_rate;
/// A sound that starts at full volume clicks.
constexpr float attack_seconds = 0.002F;

std::size_t samples_in(float seconds) { return saturate_cast<std::uint32_t>(seconds * audio_sample_rate); }

class Oscillator {
public:
    float next(Tone::Wave wave, float hz) {
        phase_ += hz * seconds_per_sample;
        phase_ -= std::floor(phase_);
        switch (wave) {
        case Tone::Wave::sine: return std::sin(tau * phase_);
        case Tone::Wave::square: return phase_ < 0.5F ? 0.5F : -0.5F;
        case Tone::Wave::saw: return phase_ - 0.5F;
        case Tone::Wave::noise: break;
        }
        const float passed = std::clamp(tau * hz * seconds_per_sample, 0.001F, 1.0F);
        filtered_ += (rng_.between(-1.0F, 1.0F) - filtered_) * passed;
        // The filter takes away power as well as pitch.
        return filtered_ * std::sqrt((2 - passed) / passed);
    }

private:
    Rng rng_;
    float phase_ = 0;
    float filtered_ = 0;
};

std::vector<float> synthesise(std::initializer_list<Tone> tones) {
    std::vector<float> samples;
    for (const Tone& tone : tones) {
        const std::size_t first = samples_in(tone.delay);
        const std::size_t count = samples_in(tone.seconds);
        samples.resize(std::max(samples.size(), first + count));
        Oscillator oscillator;
        for (std::size_t i = 0; i < count; ++i) {
            const float time = static_cast<float>(i) * seconds_per_sample;
            const float left = 1 - time / tone.seconds;
            const float envelope = std::min(time / attack_seconds, 1.0F) * left * left;
            const float hz = lerp(tone.to_hz, tone.from_hz, left * left);
            samples[first + i] += oscillator.next(tone.wave, hz) * envelope * tone.volume;
        }
    }
    return samples;
}

}  // namespace

Sound::Sound(std::initializer_list<Tone> tones) : Sound(synthesise(tones)) {}

void Audio::play(const Sound& sound, float volume, float pan) {
    const SinCos balance = sincos((std::clamp(pan, -1.0F, 1.0F) + 1) * (pi / 4));
    const std::scoped_lock lock(mutex_);
    Voice& voice = *std::ranges::min_element(voices_, {}, [](const Voice& each) { return each.rest.size(); });
    voice = {sound, sound.samples(), volume * balance.cos, volume * balance.sin};
}

void Audio::play_at(const Sound& sound, Vec2 offset, float range) {
    const float nearness = 1 - length(offset) / range;
    if (nearness > 0) play(sound, nearness * nearness, 2 * offset.x / range);
}

void Audio::set_volume(float volume) {
    const std::scoped_lock lock(mutex_);
    volume_ = volume;
}

void Audio::mix(std::span<float> stereo) {
    std::ranges::fill(stereo, 0.0F);
    const std::scoped_lock lock(mutex_);
    for (Voice& voice : voices_) {
        const std::size_t count = std::min(voice.rest.size(), stereo.size() / 2);
        for (std::size_t i = 0; i < count; ++i) {
            stereo[2 * i] += voice.rest[i] * voice.left;
            stereo[2 * i + 1] += voice.rest[i] * voice.right;
        }
        voice.rest = voice.rest.subspan(count);
    }
    for (float& sample : stereo) sample = std::tanh(sample) * volume_;
}

}  // namespace detent
