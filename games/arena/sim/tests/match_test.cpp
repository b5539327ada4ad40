#include "match.hpp"

#include <gtest/gtest.h>

namespace arena::testing {
namespace {

TEST(Seats, ABotGivesWayToAPersonAndComesBack) {
    Match match({room(), {}});
    match.run();
    EXPECT_EQ(std::ranges::count(match.state.players, Control::bot, &Player::control), Rules{}.match.bots);
    match.state.players[0].score = 3;
    match.seats[0].presence = detent::Presence::joined;
    match.run();
    EXPECT_EQ(match.state.players[0].control, Control::person);
    EXPECT_EQ(match.state.players[0].score, 0);
    match.seats[0].presence = detent::Presence::left;
    match.run();
    EXPECT_EQ(match.state.players[0].control, Control::bot);
}

TEST(Rounds, GoFromWarmUpThroughTheTimeLimitToResultsAndTheNextMode) {
    Rules rules = without_bots();
    rules.match = {.mode = Mode::rotation, .bots = 0, .warmup_time = 1, .round_time = 2, .results_time = 1};
    Match match = people_at({{2, 2}, {9, 2}}, rules);
    const Round& round = match.state.round;
    match.state.players[0].score = 5;
    match.run(60);
    EXPECT_EQ(round.phase, Phase::playing);
    EXPECT_EQ(match.state.players[0].score, 0) << "the warm-up does not count";
    match.run(120);
    EXPECT_EQ(round.phase, Phase::results);
    EXPECT_EQ(round.winner, nobody);
    match.shoot_once(0);
    EXPECT_EQ(match.count(Event::Kind::shot), 0);
    match.run(60);
    EXPECT_EQ(round.number, 2U);
    EXPECT_TRUE(round.teams);
    EXPECT_NE(match.state.players[0].team, match.state.players[1].team);
}

TEST(Rounds, EndAtTheScoreLimit) {
    Match match = people_at({{2, 2}, {9, 2}});
    match.state.players[1].score = Rules{}.match.score_limit;
    match.run();
    EXPECT_EQ(match.state.round.phase, Phase::results);
    EXPECT_EQ(match.state.round.winner, 1);
}

/// Seat 0 is a hard bot, and seat 1 a person.
Match bot_against_person(Vec2 bot, Vec2 person, Level level = room()) {
    Rules rules = without_bots();
    rules.match.bots = 1;
    rules.match.skill = Skill::hard;
    Match match({std::move(level), rules});
    match.seats[1].presence = detent::Presence::present;
    match.run();
    match.body(0).position = bot;
    match.body(0).brain = {};
    match.body(1).position = person;
    return match;
}

TEST(Bots, SeeOnlyAlongLinesOfSight) {
    Match hidden = bot_against_person({10, 8}, {14, 8});
    Match exposed = bot_against_person({10, 2}, {14, 2});
    hidden.run(12);
    exposed.run(12);
    EXPECT_EQ(hidden.body(0).brain.enemy, nobody);
    EXPECT_EQ(exposed.body(0).brain.enemy, 1);
}

TEST(Bots, FindTheWayThroughAMazeToAWeapon) {
    Level level = drawn_level({".#...#.#.", ".#.#.#.#.", ".#.#.#.#.", "...#...#."});
    level.pickups = {{{6, 0}, Item::shotgun}};
    Match match = bot_against_person({0.5F, 0.5F}, {8.5F, 0.5F}, level);
    match.run(5 * tick_rate);
    EXPECT_EQ(match.body(0).inventory.held().item, Item::shotgun);
}

TEST(Bots, ChooseTheWeaponThatSuitsTheRange) {
    for (const auto& [x, expected] : {std::pair{4.0F, Item::shotgun}, {14.0F, Item::railgun}}) {
        Match match = bot_against_person({2, 2}, {x, 2});
        for (const Item item : {Item::shotgun, Item::railgun, Item::rocket}) match.arm(0, item);
        match.body(0).inventory.selected = 0;
        match.run(7);
        EXPECT_EQ(match.body(0).inventory.held().item, expected);
    }
}

TEST(Bots, LeadAMovingTarget) {
    Match match = bot_against_person({2, 1}, {10, 1});
    match.arm(0, Item::rocket);
    match.input(1).move_y = full_tilt;
    for (int tick = 0; tick < 60 && match.state.projectiles.empty(); ++tick) match.run();
    ASSERT_FALSE(match.state.projectiles.empty());
    const Projectile& rocket = match.state.projectiles[0];
    EXPECT_GT(cross(normalize(match.body(1).position - rocket.position), normalize(rocket.velocity)), 0.1F);
}

TEST(Bots, RetreatWhenHurt) {
    Level level = room();
    level.pickups = {{{1, 2}, Item::ammo}, {{22, 2}, Item::ammo}};
    Match match = bot_against_person({14, 2}, {17, 2}, level);
    match.arm(0, Item::shotgun);
    match.body(0).health = 10;
    match.body(1).shield_ticks = 1000;
    match.run(60);
    EXPECT_LT(match.body(0).position.x, 10);
}

}  // namespace
}  // namespace arena::testing
