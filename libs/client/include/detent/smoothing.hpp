#pragma once

// Easing for presentation, which behaves the same at any frame rate.

#include <detent/vec2.hpp>

namespace detent {

/// The share of a gap to close in a frame of `seconds`, so that half of it is gone every `half_life` seconds.
[[nodiscard]] inline float easing(float seconds, float half_life) { return 1 - std::exp2(-seconds / half_life); }

/// Where to draw a moving thing. It keeps up with steady motion, and spreads a rollback's jump over a few frames.
class SmoothedPosition {
public:
    /// `target` is the position blended between the last two ticks, and `velocity` is in its units a second.
    /// A jump of over `snap_distance`, such as a respawn, is shown at once.
    void update(Vec2 target, Vec2 velocity, float seconds, float snap_distance) {
        constexpr float half_life = 0.035F;
        const Vec2 expected = shown_ + velocity * seconds;
        shown_ =
            distance(expected, target) > snap_distance ? target : lerp(expected, target, easing(seconds, half_life));
    }
    void jump_to(Vec2 position) { shown_ = position; }

    [[nodiscard]] Vec2 shown() const { return shown_; }

private:
    Vec2 shown_;
};

}  // namespace detent
