#pragma once

#include "stage.hpp"

namespace arena {

/// Sparks, flashes and the like. Each starts from an event, and none is in the state.
class Effects {
public:
    void on_event(const Scene& scene, const Event& event);
    void age(float seconds);

    /// What lies on the floor.
    void draw_stains(Canvas& canvas) const;
    void draw(Canvas& canvas) const;

    /// 1 when one's own shot lands, and then fading.
    [[nodiscard]] float hit_marker() const { return hit_marker_; }

private:
    enum class Shape : std::uint8_t { spark, beam, flash, wave, stain };

    struct Particle {
        Shape shape;
        Vec2 at;
        Vec2 motion;  ///< A spark's velocity, or from a beam's start to its end.
        float size;
        float seconds;
        Colour colour;
        float age = 0;

        /// From 1 down to 0.
        [[nodiscard]] float life() const { return std::max(1 - age / seconds, 0.0F); }
    };

    void add(const Particle& particle);
    /// They fly at up to `speed` in any direction, on top of `drift`.
    void add_sparks(int count, Vec2 at, Vec2 drift, float speed, Colour colour);
    void add_tracer(const Event& event);
    void add_blast(const Event& event, float radius);

    std::vector<Particle> particles_;
    detent::Rng rng_;
    float hit_marker_ = 0;
};

}  // namespace arena
