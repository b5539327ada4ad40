#include <detent/clock.hpp>

#include <detent/rng.hpp>

#include <gtest/gtest.h>

namespace detent {
namespace {

using namespace std::chrono_literals;
using std::chrono::nanoseconds;

TEST(TickClock, BanksTimeUntilAWholeTick) {
    TickClock clock;
    EXPECT_EQ(clock.advance(16'666'666ns).ticks, 0);
    EXPECT_LT(clock.fraction(), 1.0F);
    EXPECT_EQ(clock.until_next_tick(), 1ns);
    EXPECT_EQ(clock.advance(1ns).ticks, 1);
    EXPECT_EQ(clock.advance(25ms).ticks, 1);
    EXPECT_NEAR(clock.fraction(), 0.5F, 1e-6F);
}

TEST(TickClock, DiscardsTicksPastTheCap) {
    TickClock clock;
    const TickClock::Due due = clock.advance(1s + 10ms);
    EXPECT_EQ(due.ticks, 8);
    EXPECT_EQ(due.dropped, 52);
    EXPECT_NEAR(clock.fraction(), 0.6F, 1e-6F);
    EXPECT_EQ(clock.advance(0ns).ticks, 0);
}

TEST(TickClock, GivesADayItsExactTicksInAnySlices) {
    for (const std::int64_t longest : {20'000'000, 133'333'333}) {
        Rng rng(1);
        TickClock clock;
        std::int64_t ticks = 0;
        std::int64_t dropped = 0;
        for (nanoseconds left = 24h; left > 0ns;) {
            const nanoseconds slice = std::min(left, nanoseconds(rng.below(longest)));
            const TickClock::Due due = clock.advance(slice);
            ticks += due.ticks;
            dropped += due.dropped;
            left -= slice;
        }
        EXPECT_EQ(ticks, 5'184'000);
        EXPECT_EQ(dropped, 0);
        EXPECT_EQ(clock.fraction(), 0.0F);
    }
}

TEST(TickClock, IgnoresNegativeTime) {
    TickClock clock;
    ASSERT_EQ(clock.advance(10ms).ticks, 0);
    const TickClock::Due due = clock.advance(nanoseconds::min());
    EXPECT_EQ(due.ticks, 0);
    EXPECT_EQ(due.dropped, 0);
    EXPECT_EQ(clock.advance(7ms).ticks, 1);
}

TEST(TickClock, CountsAnEnormousDurationExactly) {
    TickClock clock;
    const TickClock::Due due = clock.advance(nanoseconds::max());
    EXPECT_EQ(due.ticks + due.dropped, 553'402'322'211);
}

TEST(TickClock, TakesAnotherRateAndCap) {
    TickClock clock(30, 2);
    const TickClock::Due due = clock.advance(1s);
    EXPECT_EQ(due.ticks, 2);
    EXPECT_EQ(due.dropped, 28);
    EXPECT_DEATH(TickClock(0), "ticks a second");
}

}  // namespace
}  // namespace detent
