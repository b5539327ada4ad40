#include "effects.hpp"

namespace arena {
namespace {

constexpr std::size_t max_particles = 4000;
/// From a player's centre to the end of their gun.
constexpr float muzzle_distance = 0.95F;

}  // namespace

void Effects::on_event(const Scene& scene, const Event& event) {
    const Vec2 along = event.to - event.at;
    switch (event.kind) {
    case Event::Kind::spawn: return add({Shape::wave, event.at, {}, 1.5F, 0.45F, colour_of(scene, event.seat)});
    case Event::Kind::dash: return add_sparks(8, event.at, along * -5, 3, colour_of(scene, event.seat));
    case Event::Kind::shot:
        add({Shape::flash, event.at + along * muzzle_distance, {}, 1, 0.1F, colour_of(event.item)});
        return add_sparks(2, event.at + along * muzzle_distance, along * 9, 4, palette::fire);
    case Event::Kind::tracer: return add_tracer(event);
    case Event::Kind::bounce: return add_sparks(4, event.at, {}, 4, colour_of(Item::grenade));
    case Event::Kind::blast: return add_blast(event, scene.setup.rules.weapon(event.item).splash);
    case Event::Kind::hit:
        if (event.seat == scene.seat && event.victim != event.seat) hit_marker_ = 1;
        return add_sparks(5, event.at, along * 5, 4, colour_of(scene, event.victim));
    case Event::Kind::kill:
        add({Shape::stain, event.at, {}, 1, 8, colour_of(scene, event.victim).faded(0.3F)});
        add({Shape::wave, event.at, {}, 1.8F, 0.35F, colour_of(scene, event.victim)});
        return add_sparks(26, event.at, {}, 11, colour_of(scene, event.victim));
    case Event::Kind::pickup: return add({Shape::wave, event.at, {}, 0.9F, 0.3F, colour_of(event.item)});
    case Event::Kind::heal: return add_sparks(14, event.at, {0, -2}, 4, colour_of(Item::medkit));
    case Event::Kind::reload:
    case Event::Kind::phase: return;
    }
}

void Effects::add(const Particle& particle) {
    if (particles_.size() < max_particles) particles_.push_back(particle);
}

void Effects::add_sparks(int count, Vec2 at, Vec2 drift, float speed, Colour colour) {
    for (int i = 0; i < count; ++i) {
        const Vec2 way = direction(Angle::from_units(rng_.next()));
        const Vec2 velocity = drift + way * (speed * rng_.between(0.3F, 1.0F));
        add({Shape::spark, at, velocity, 0.08F, rng_.between(0.2F, 0.55F), colour});
    }
}

void Effects::add_tracer(const Event& event) {
    const Vec2 muzzle = move_towards(event.at, event.to, muzzle_distance);
    const Colour colour = colour_of(event.item);
    const bool rail = event.item == Item::railgun;
    if (rail) add({Shape::beam, muzzle, event.to - muzzle, 0.3F, 0.5F, colour.faded(0.45F)});
    add({Shape::beam, muzzle, event.to - muzzle, rail ? 0.1F : 0.06F, rail ? 0.5F : 0.16F, colour});
    add_sparks(rail ? 10 : 2, event.to, normalize(event.at - event.to) * 2, 4, colour);
}

void Effects::add_blast(const Event& event, float radius) {
    add({Shape::stain, event.at, {}, radius * 0.7F, 10, palette::black.faded(0.8F)});
    add({Shape::flash, event.at, {}, radius * 1.4F, 0.5F, palette::fire});
    add({Shape::flash, event.at, {}, radius * 0.7F, 0.3F, palette::white});
    add({Shape::wave, event.at, {}, radius, 0.4F, palette::fire});
    add_sparks(36, event.at, {}, radius * 7, palette::fire);
}

void Effects::age(float seconds) {
    const float drag = 1 - detent::easing(seconds, 0.12F);
    hit_marker_ *= drag;
    for (Particle& particle : particles_) {
        particle.age += seconds;
        if (particle.shape != Shape::spark) continue;
        particle.at += particle.motion * seconds;
        particle.motion *= drag;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.life() == 0; });
}

void Effects::draw_stains(Canvas& canvas) const {
    for (const Particle& stain : particles_) {
        if (stain.shape == Shape::stain) canvas.glow(stain.at, stain.size, stain.colour.faded(stain.life()));
    }
}

void Effects::draw(Canvas& canvas) const {
    canvas.set_additive(true);
    for (const Particle& particle : particles_) {
        const float life = particle.life();
        const Vec2 at = particle.at;
        const Colour colour = particle.colour.faded(life);
        switch (particle.shape) {
        case Shape::spark: canvas.line(at, at - particle.motion * 0.035F, particle.size, colour); break;
        case Shape::beam: canvas.line(at, at + particle.motion, particle.size * (0.4F + 0.6F * life), colour); break;
        case Shape::flash: canvas.glow(at, particle.size, colour); break;
        case Shape::wave: canvas.ring(at, particle.size * (1 - life * life * life), 0.14F * life, colour); break;
        case Shape::stain: break;
        }
    }
    canvas.set_additive(false);
}

}  // namespace arena
