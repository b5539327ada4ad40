#pragma once

#include <chrono>
#include <cstdint>

namespace detent {

/// Turns elapsed wall time into whole ticks. The remainder stays here and never reaches the simulation.
/// It counts in units of which both a nanosecond and a tick are whole numbers, so it never drifts.
class TickClock {
public:
    static constexpr int default_ticks_per_second = 60;
    static constexpr int default_max_ticks = 8;

    struct Due {
        int ticks = 0;             ///< To run now.
        std::int64_t dropped = 0;  ///< Past the cap. Catching up on them would only make a slow machine slower.
    };

    TickClock() = default;
    /// From 1 to 1,000,000 ticks a second, and at least one tick per update.
    explicit TickClock(int ticks_per_second, int max_ticks_per_update = default_max_ticks);

    /// Banks `elapsed` and takes out the whole ticks. A negative duration counts as none.
    [[nodiscard]] Due advance(std::chrono::nanoseconds elapsed);

    /// How far the banked time is towards the next tick, from 0 up to but not including 1. For drawing only.
    [[nodiscard]] float fraction() const;

    /// The least time that makes advance() give a tick.
    [[nodiscard]] std::chrono::nanoseconds until_next_tick() const;

    [[nodiscard]] int ticks_per_second() const { return ticks_per_second_; }

private:
    int ticks_per_second_ = default_ticks_per_second;
    int max_ticks_ = default_max_ticks;
    std::int64_t banked_ = 0;  ///< In billionths of a tick.
};

}  // namespace detent
