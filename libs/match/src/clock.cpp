#include <detent/clock.hpp>

#include <detent/assert.hpp>

#include <algorithm>

namespace detent {
namespace {

constexpr std::int64_t billion = 1'000'000'000;

}  // namespace

TickClock::TickClock(int ticks_per_second, int max_ticks_per_update)
    : ticks_per_second_(ticks_per_second), max_ticks_(max_ticks_per_update) {
    DETENT_ASSERT(ticks_per_second >= 1 && ticks_per_second <= 1'000'000,
                  "a TickClock runs at 1 to 1,000,000 ticks a second");
    DETENT_ASSERT(max_ticks_per_update >= 1, "a TickClock runs at least one tick per update");
}

TickClock::Due TickClock::advance(std::chrono::nanoseconds elapsed) {
    const std::int64_t nanoseconds = std::max<std::int64_t>(elapsed.count(), 0);
    // Whole seconds are taken apart from the rest, so that no duration can overflow the product.
    banked_ += nanoseconds % billion * ticks_per_second_;
    const std::int64_t whole = nanoseconds / billion * ticks_per_second_ + banked_ / billion;
    banked_ %= billion;
    const std::int64_t ticks = std::min<std::int64_t>(whole, max_ticks_);
    return {.ticks = static_cast<int>(ticks), .dropped = whole - ticks};
}

float TickClock::fraction() const {
    // Rounding down to a float's 24 bits first keeps the result below 1.
    const std::int64_t steps = (banked_ << 24) / billion;
    return static_cast<float>(steps) * 0x1p-24F;
}

std::chrono::nanoseconds TickClock::until_next_tick() const {
    return std::chrono::nanoseconds((billion - banked_ + ticks_per_second_ - 1) / ticks_per_second_);
}

}  // namespace detent
