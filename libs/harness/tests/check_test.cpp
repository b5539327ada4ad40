#include <detent/check.hpp>

#include "planted.hpp"

#include <gmock/gmock.h>

namespace detent {
namespace {

using Bug = Planted::Bug;
using Kind = CheckFailure::Kind;

std::optional<CheckFailure> check_with(Bug bug) {
    Planted::hidden() = 0;
    return *check(game<Planted>(), save(Planted::Setup{.bug = bug}), 7, 300);
}

void expect_found(Bug bug, Kind kind, std::uint32_t tick) {
    const std::optional<CheckFailure> failure = check_with(bug);
    ASSERT_TRUE(failure);
    EXPECT_EQ(failure->kind, kind) << failure->to_string();
    EXPECT_EQ(failure->field, "players[3].velocity.x");
    EXPECT_THAT(failure->to_string(),
                testing::HasSubstr("seed 7 at tick " + std::to_string(tick) + ": players[3].velocity.x"));
}

TEST(Check, PassesACleanGame) { EXPECT_FALSE(check_with(Bug::none)); }

TEST(Check, FindsAStaticCounter) { expect_found(Bug::counter, Kind::rewind, Planted::bug_tick); }

TEST(Check, FindsAStaticThatAnotherMatchChanges) { expect_found(Bug::memo, Kind::interleave, 0); }

TEST(Check, FindsACacheKeptInScratch) { expect_found(Bug::scratch_cache, Kind::scratch, Planted::bug_tick); }

TEST(Check, FindsANan) { expect_found(Bug::nan, Kind::nan, Planted::bug_tick); }

TEST(Check, DoesNotBlameScratchForACounterThatRarelyActs) {
    const std::optional<CheckFailure> failure = check_with(Bug::rare_counter);
    ASSERT_TRUE(failure);
    EXPECT_EQ(failure->kind, Kind::rewind);
}

TEST(Check, FindsAStateThatAJoinerWouldRefuse) {
    const std::optional<CheckFailure> failure = check_with(Bug::strict_validator);
    ASSERT_TRUE(failure);
    EXPECT_EQ(failure->kind, Kind::rejoin);
    EXPECT_EQ(failure->tick, Planted::bug_tick);
    EXPECT_THAT(failure->detail, testing::HasSubstr("too old"));
}

TEST(Check, FindsACounterInStart) {
    const std::optional<CheckFailure> failure = check_with(Bug::counter_in_start);
    ASSERT_TRUE(failure);
    EXPECT_THAT(failure->to_string(), testing::HasSubstr("in start: players[3].jumps"));
}

TEST(Check, RefusesABadSetup) {
    const auto result = check(game<Planted>(), save(Planted::Setup{.speed = 0}), 1, 1);
    ASSERT_FALSE(result);
    EXPECT_EQ(result.error().message, "bad setup: speed must be positive");
}

}  // namespace
}  // namespace detent
