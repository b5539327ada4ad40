#include "match.hpp"

#include <gtest/gtest.h>

namespace arena::testing {
namespace {

float lost_health(Match& match, int seat) { return match.setup.rules.player.health - match.body(seat).health; }

TEST(Weapons, ABulletHitsOnlyTheFirstPlayerAndNoneBehindAWall) {
    Match match = people_at({{2, 2}, {7, 2}, {5, 2}, {10, 7}, {14, 7}});
    match.shoot_once(0);
    match.shoot_once(3);
    EXPECT_EQ(lost_health(match, 2), Rules{}.weapon(Item::pistol).damage);
    EXPECT_EQ(lost_health(match, 1), 0);
    EXPECT_EQ(lost_health(match, 4), 0);
}

TEST(Weapons, TheRailgunPassesThroughPlayers) {
    Match match = people_at({{2, 2}, {7, 2}, {20, 2}});
    match.arm(0, Item::railgun);
    match.shoot_once(0);
    EXPECT_GT(lost_health(match, 1), 0);
    EXPECT_GT(lost_health(match, 2), 0);
}

TEST(Weapons, TheShotgunIsDeadlierUpClose) {
    Match match = people_at({{2, 1}, {3.5F, 1}, {2, 7}, {9, 7}});
    for (const int seat : {0, 2}) {
        match.arm(seat, Item::shotgun);
        match.shoot_once(seat);
    }
    EXPECT_EQ(match.count(Event::Kind::tracer), 2 * Rules{}.weapon(Item::shotgun).pellets);
    EXPECT_GT(lost_health(match, 1), 1.5F * lost_health(match, 3));
}

TEST(Weapons, TheRifleBuildsRecoilEmptiesItsMagazineAndReloads) {
    const WeaponRules rifle = Rules{}.weapon(Item::rifle);
    Match match = people_at({{2, 2}});
    match.arm(0, Item::rifle);
    match.input(0).fire = true;
    match.run(rifle.magazine * ticks_in(rifle.interval) + 10);
    EXPECT_EQ(match.count(Event::Kind::shot), rifle.magazine);
    EXPECT_GT(match.body(0).recoil, 5);
    match.input(0).fire = false;
    match.run(ticks_in(rifle.reload_time));
    EXPECT_EQ(match.body(0).inventory.held().loaded, rifle.magazine);
    EXPECT_EQ(match.body(0).inventory.held().spare, rifle.spare - rifle.magazine);
}

TEST(Weapons, ARocketsBlastHurtsAndThrowsThoseNearButNotThroughAWall) {
    Match match = people_at({{4, 7.5F}, {11, 6.2F}, {13.5F, 7.5F}});
    match.arm(0, Item::rocket);
    match.shoot_once(0);
    EXPECT_EQ(lost_health(match, 1), 0);
    match.run(50);
    EXPECT_EQ(match.count(Event::Kind::blast), 1);
    EXPECT_GT(lost_health(match, 1), 30);
    EXPECT_LT(match.body(1).position.y, 5.7F);
    EXPECT_EQ(lost_health(match, 2), 0);
}

TEST(Weapons, AGrenadeBouncesAndBurstsOnItsFuse) {
    Match match = people_at({{9, 7}});
    match.arm(0, Item::grenade);
    match.shoot_once(0);
    match.run(30);
    ASSERT_EQ(match.state.projectiles.size(), 1U);
    EXPECT_LT(match.state.projectiles[0].velocity.x, 0);
    match.run(ticks_in(Rules{}.weapon(Item::grenade).fuse) - 30);
    EXPECT_EQ(match.count(Event::Kind::blast), 1);
}

TEST(Damage, ArmourTakesItsShareAndAShieldTakesAll) {
    Match match = people_at({{2, 1}, {4, 1}, {2, 3}, {4, 3}});
    match.body(1).inventory.armour = 50;
    match.body(3).shield_ticks = 30;
    match.shoot_once(0);
    match.shoot_once(2);
    const float damage = Rules{}.weapon(Item::pistol).damage;
    EXPECT_NEAR(lost_health(match, 1), damage * (1 - Rules{}.player.armour_share), 1e-4);
    EXPECT_NEAR(match.body(1).inventory.armour, 50 - damage * Rules{}.player.armour_share, 1e-4);
    EXPECT_EQ(lost_health(match, 3), 0);
}

TEST(Damage, TwoPlayersCanKillEachOtherAndBothRespawn) {
    Match match = people_at({{4, 2}, {6, 2}});
    match.body(0).health = match.body(1).health = 1;
    match.input(1).aim = Angle::from_degrees(180);
    match.input(1).fire = true;
    match.shoot_once(0);
    for (const int seat : {0, 1}) {
        EXPECT_FALSE(match.state.players[seat].alive);
        EXPECT_EQ(match.state.players[seat].score, 1);
    }
    match.run(ticks_in(Rules{}.player.respawn_time));
    EXPECT_EQ(match.count(Event::Kind::spawn), 2);
}

TEST(Damage, ASuicideCostsAPoint) {
    Match match = people_at({{11.5F, 7}});
    match.body(0).health = 10;
    match.arm(0, Item::rocket);
    match.shoot_once(0);
    match.run(5);
    EXPECT_EQ(match.state.players[0].score, -1);
}

TEST(Damage, ShotsPassThroughTeammates) {
    Rules rules = without_bots();
    rules.match.mode = Mode::teams;
    Match match = people_at({{2, 2}, {6, 2}, {4, 2}}, rules);
    ASSERT_EQ(match.state.players[0].team, match.state.players[2].team);
    match.body(1).health = 1;
    match.shoot_once(0);
    EXPECT_EQ(lost_health(match, 2), 0);
    EXPECT_EQ(match.state.round.team_scores, (std::array{1, 0}));
}

}  // namespace
}  // namespace arena::testing
