#include "match.hpp"

#include <arena/walls.hpp>

#include <gtest/gtest.h>

namespace arena::testing {
namespace {

TEST(Movement, AcceleratesToTheSameSpeedInEveryDirection) {
    Match match = people_at({{2, 1}, {14, 1}});
    match.input(0).move_x = match.input(1).move_x = full_tilt;
    match.input(1).move_y = full_tilt;
    match.run();
    EXPECT_NEAR(match.body(0).velocity.x, Rules{}.movement.acceleration / tick_rate, 1e-4);
    match.run(20);
    EXPECT_NEAR(length(match.body(0).velocity), Rules{}.movement.speed, 1e-4);
    EXPECT_NEAR(length(match.body(1).velocity), Rules{}.movement.speed, 1e-4);
}

TEST(Movement, SlidesAlongAWallWithoutCatchingOnItsSeams) {
    Match match = people_at({{11.5F, 8.5F}});
    match.input(0).set_move({1, -1});
    for (float y = 8.5F; y > 5.2F; y = match.body(0).position.y) {
        match.run();
        ASSERT_LT(match.body(0).position.y, y);
        ASSERT_LE(match.body(0).position.x, 12 - player_radius + 1e-5F);
    }
    match.run(30);
    EXPECT_GT(match.body(0).position.x, 13);
}

TEST(Movement, DashesOnceUntilItHasCooledDown) {
    Match match = people_at({{1, 1}});
    for (int tick = 0; tick < 30; ++tick) {
        match.input(0).dash = true;
        match.run();
    }
    EXPECT_EQ(match.count(Event::Kind::dash), 1);
    EXPECT_GT(match.body(0).position.x, 5);
    match.run(60);
    match.input(0).dash = true;
    match.run();
    EXPECT_EQ(match.count(Event::Kind::dash), 2);
}

TEST(Movement, NeverEntersOrCrossesAWallAtTheSpeedLimit) {
    // The lower right is sealed by tiles that touch only at their corners.
    const Level level = drawn_level({"....#", "...#.", "..#..", ".#...", "#...."});
    detent::Rng rng(7);
    Vec2 position{1, 1};
    for (int tick = 0; tick < 50000; ++tick) {
        Vec2 velocity = direction(Angle::from_units(rng.next())) * speed_limit;
        for (int i = 0; i < 4; ++i) slide(level, position, velocity);
        const Cell cell = cell_at(position);
        ASSERT_TRUE(level.contains(cell) && cell.x + cell.y < 4) << position.x << ", " << position.y;
    }
}

TEST(Movement, PlayersPushEachOtherApart) {
    Match match = people_at({{5, 2}, {5.1F, 2}});
    match.run(60);
    EXPECT_GT(distance(match.body(0).position, match.body(1).position), player_radius);
}

TEST(Rays, StopAtTheFirstWallWithItsNormal) {
    const RayHit hit = cast_ray(room(), {2, 6.5F}, {1, 0}, 50);
    EXPECT_EQ(hit.distance, 10);
    EXPECT_EQ(hit.normal, (Vec2{-1, 0}));
    EXPECT_FALSE(cast_ray(room(), {2, 6.5F}, {1, 0}, 9).blocked());
    EXPECT_FALSE(cast_ray(room(), {2, 6.5F}, {}, 9).blocked());
    EXPECT_EQ(cast_ray(room(), {2, 2}, {0, -1}, 50).distance, 2);
}

TEST(Layout, FurnishesOnlyTheLargestStretchOfABareMap) {
    Level level = drawn_level({"..#.........", "..#.........", "..#.........", "..#........."});
    level.spawns.clear();
    level.pickups.clear();
    const Layout layout = lay_out(level);
    ASSERT_EQ(layout.spawns.size(), 2U);
    ASSERT_EQ(layout.pickups.size(), 2U);
    for (const Spawn& spawn : layout.spawns) EXPECT_GT(spawn.cell.x, 2);
    for (const Pickup& pickup : layout.pickups) EXPECT_GT(pickup.cell.x, 2);
    EXPECT_GT(distance(centre_of(layout.spawns[0].cell), centre_of(layout.spawns[1].cell)), 5);
}

}  // namespace
}  // namespace arena::testing
