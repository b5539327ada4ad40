#include "planted.hpp"

#include <detent/fingerprint.hpp>
#include <detent/golden_run.hpp>
#include <detent/script.hpp>
#include <detent/test_match.hpp>

#include <gmock/gmock.h>

#include <cfenv>
#include <set>

#if defined(__SSE2__)
#include <xmmintrin.h>
#endif

namespace detent {
namespace {

std::unique_ptr<Simulation> planted() { return *game<Planted>().simulate(save(Planted::Setup{})); }

TEST(Simulation, IgnoresTheCallersRoundingModeAndRestoresIt) {
    const std::uint64_t expected = run_golden(game<Planted>())->hash;
    for (const int mode : {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}) {
        std::fesetround(mode);
        const std::uint64_t hash = run_golden(game<Planted>())->hash;
        const int after = std::fegetround();
        std::fesetround(FE_TONEAREST);
        EXPECT_EQ(hash, expected);
        EXPECT_EQ(after, mode);
    }
}

#if defined(__SSE2__)
TEST(Simulation, IgnoresFlushToZeroAndRestoresIt) {
    const std::uint64_t expected = run_golden(game<Planted>())->hash;
    const unsigned normal = _mm_getcsr();
    const unsigned flush_and_treat_as_zero = 0x8040;
    _mm_setcsr(normal | flush_and_treat_as_zero);
    const std::uint64_t hash = run_golden(game<Planted>())->hash;
    const unsigned after = _mm_getcsr();
    _mm_setcsr(normal);
    EXPECT_EQ(hash, expected);
    EXPECT_EQ(after & flush_and_treat_as_zero, flush_and_treat_as_zero);
}
#endif

TEST(Simulation, PassesSeatsInAndEventsOut) {
    const std::unique_ptr<Simulation> simulation = planted();
    const std::unique_ptr<AnyState> state = simulation->start(1);
    const std::size_t size = game<Planted>().info().input_layout.size;
    const std::array presence{Presence::absent, Presence::joined, Presence::left, Presence::present};
    std::vector<std::byte> inputs(presence.size() * size);
    for (std::size_t seat = 0; seat < presence.size(); ++seat) {
        flatten_input(Planted::Input{.move = 0, .jump = true}, std::span(inputs).subspan(seat * size, size));
    }
    EventLog events;
    simulation->step(*state, 5, {presence, inputs}, &events);

    EXPECT_THAT(events.keys(), testing::ElementsAre(EventKey{1, 1, 1}, EventKey{1, 3, 1}));
    EXPECT_EQ(event_from<Planted::Event>(events.payload(1)).tick, 5U);
    EXPECT_EQ(state->as<Planted>().players[2].jumps, 0U) << "an empty seat's input must be neutral";
}

TEST(Simulation, RefusesATruncatedState) {
    const std::unique_ptr<Simulation> simulation = planted();
    std::vector<std::byte> bytes = simulation->start(1)->save();
    bytes.pop_back();
    const auto loaded = simulation->load(bytes);
    ASSERT_FALSE(loaded);
    EXPECT_EQ(loaded.error().message, "bad state: third, at byte 72: the data ends too soon");
}

TEST(Simulation, LoadsOverAnOldState) {
    const std::unique_ptr<Simulation> simulation = planted();
    const std::vector<std::byte> bytes = simulation->start(1)->save();
    const std::unique_ptr<AnyState> state = simulation->start(2);
    ASSERT_NE(state->save(), bytes);
    EXPECT_FALSE(simulation->reload(*state, std::span(bytes).first(bytes.size() - 1)));
    EXPECT_TRUE(simulation->reload(*state, bytes));
    EXPECT_EQ(state->save(), bytes);
}

TEST(TestMatch, HoldsInputButFiresAOnceOnOneTick) {
    TestMatch<Planted> match;
    match.set_input(2, {.move = 1, .jump = true});
    match.step(10);
    EXPECT_EQ(match.state().players[2].jumps, 1U);
    EXPECT_EQ(match.events().size(), 1U);

    match.state().players[2].velocity.y = 0;
    match.step();
    const float moved = match.state().players[2].velocity.y;
    EXPECT_GT(moved, 0);
    match.leave(2);
    match.step();
    EXPECT_EQ(match.state().players[2].velocity.y, moved);
}

TEST(Script, MakesSeatsJoinAndLeaveInALegalOrder) {
    const std::unique_ptr<Simulation> simulation = planted();
    ScriptedRun run(*simulation, 3);
    std::set<Presence> seen;
    Presence before = Presence::absent;
    while (run.ticks() < 5000) {
        run.step();
        const Presence now = run.seats().presence[1];
        ASSERT_EQ(now, next_presence(before, is_occupied(now)));
        seen.insert(before = now);
    }
    EXPECT_EQ(seen.size(), 4U);
}

TEST(Fingerprint, IsStableAndSaysWhichPartDiffers) {
    const Fingerprint ours = *fingerprint(game<Planted>());
    EXPECT_EQ(ours, *fingerprint(game<Planted>()));
    Fingerprint theirs = ours;
    theirs.behaviour ^= 1;
    EXPECT_THAT(std::string(explain_difference(ours, theirs)), testing::HasSubstr("miscompiled"));
    theirs.sources ^= 1;
    EXPECT_THAT(std::string(explain_difference(ours, theirs)), testing::HasSubstr("sources"));
    theirs.schema ^= 1;
    EXPECT_THAT(std::string(explain_difference(ours, theirs)), testing::HasSubstr("fields"));
}

}  // namespace
}  // namespace detent
