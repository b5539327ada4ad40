#include "sounds.hpp"

namespace arena {
namespace {

constexpr float earshot = 26;

}  // namespace

Sounds::Sounds() {
    using enum detent::Tone::Wave;
    // Each tone is its wave, its pitch at the start and at the end, its seconds, its volume and its delay.
    shots_[index_of(Item::pistol)] = {{noise, 5000, 900, 0.09F, 0.3F}, {square, 520, 120, 0.08F, 0.3F}};
    shots_[index_of(Item::rifle)] = {{noise, 3600, 700, 0.07F, 0.3F}, {saw, 260, 80, 0.07F, 0.4F}};
    shots_[index_of(Item::shotgun)] = {{noise, 2600, 200, 0.32F, 0.55F}, {sine, 140, 45, 0.2F, 0.6F}};
    shots_[index_of(Item::railgun)] = {{saw, 2200, 140, 0.45F, 0.5F}, {sine, 3000, 900, 0.3F, 0.15F}};
    shots_[index_of(Item::rocket)] = {{noise, 350, 1800, 0.45F, 0.35F}, {sine, 110, 50, 0.2F, 0.5F}};
    shots_[index_of(Item::grenade)] = {{sine, 340, 90, 0.16F, 0.7F}, {noise, 900, 300, 0.06F, 0.2F}};
    hit_marker_ = {{sine, 1700, 1700, 0.04F, 0.12F}};

    const auto sound = [&](Event::Kind kind) -> detent::Sound& { return others_[static_cast<int>(kind)]; };
    sound(Event::Kind::spawn) = {{sine, 260, 900, 0.3F, 0.15F}};
    sound(Event::Kind::dash) = {{noise, 500, 3000, 0.2F, 0.2F}};
    sound(Event::Kind::bounce) = {{square, 900, 600, 0.04F, 0.2F}};
    sound(Event::Kind::blast) = {{noise, 1100, 60, 0.9F, 0.8F}, {sine, 95, 30, 0.6F, 0.9F}};
    sound(Event::Kind::hit) = {{sine, 220, 90, 0.08F, 0.25F}};
    sound(Event::Kind::kill) = {{saw, 420, 50, 0.35F, 0.45F}, {noise, 1500, 200, 0.25F, 0.2F}};
    sound(Event::Kind::pickup) = {{sine, 660, 660, 0.08F, 0.22F}, {sine, 990, 990, 0.14F, 0.22F, 0.06F}};
    sound(Event::Kind::reload) = {{noise, 4000, 2000, 0.03F, 0.2F}, {noise, 2500, 1200, 0.05F, 0.2F, 0.16F}};
    sound(Event::Kind::heal) = {{sine, 440, 880, 0.35F, 0.25F}, {sine, 660, 1320, 0.35F, 0.12F, 0.08F}};
    sound(Event::Kind::phase) = {{square, 523, 523, 0.2F, 0.25F}, {square, 784, 784, 0.5F, 0.25F, 0.16F}};
}

void Sounds::play(detent::Audio& audio, const Stage& stage, const Event& event) const {
    const bool is_shot = event.kind == Event::Kind::shot;
    const detent::Sound& sound = is_shot ? shots_[index_of(event.item)] : others_[static_cast<int>(event.kind)];
    if (event.kind == Event::Kind::phase) return audio.play(sound);
    if (!sound.samples().empty()) audio.play_at(sound, event.at - stage.position(stage.focus()), earshot);
    if (event.kind == Event::Kind::hit && event.seat == stage.focus()) audio.play(hit_marker_);
}

}  // namespace arena
