#include "match.hpp"

#include <gtest/gtest.h>

namespace arena::testing {
namespace {

constexpr Cell shelf{5, 2};

Match standing_on(Item item) {
    Level level = room();
    level.pickups = {{shelf, item}};
    return people_at({centre_of(shelf)}, without_bots(), level);
}

TEST(Inventory, APickupIsTakenAndComesBack) {
    Match match = standing_on(Item::medkit);
    match.run(ticks_in(Rules{}.items.respawn_time));
    EXPECT_EQ(match.body(0).inventory.medkits, 1);
    match.run();
    EXPECT_EQ(match.body(0).inventory.medkits, 2);
    match.run(2 * ticks_in(Rules{}.items.respawn_time));
    EXPECT_EQ(match.count(Event::Kind::pickup), Rules{}.items.max_medkits);
}

TEST(Inventory, WithFullSlotsAWeaponIsTakenOnlyBySwapping) {
    Match match = standing_on(Item::rocket);
    for (const Item item : {Item::rifle, Item::shotgun, Item::railgun}) match.arm(0, item);
    match.run(5);
    EXPECT_EQ(match.count(Event::Kind::pickup), 0);
    match.command(0, Command::swap);
    EXPECT_EQ(match.body(0).inventory.held().item, Item::rocket);
    ASSERT_EQ(match.state.loot.size(), 1U);
    EXPECT_EQ(match.state.loot[0].item, Item::railgun);
}

TEST(Inventory, AmmunitionFillsEveryWeaponUpToItsLimit) {
    Match match = standing_on(Item::ammo);
    match.arm(0, Item::rifle);
    match.body(0).inventory.held().spare = 0;
    match.arm(0, Item::rocket);
    match.run();
    EXPECT_EQ(match.body(0).inventory.weapons[1].spare, Rules{}.weapon(Item::rifle).magazine);
    EXPECT_EQ(match.body(0).inventory.weapons[2].spare, Rules{}.weapon(Item::rocket).spare);
}

TEST(Inventory, SwitchesBySlotAndByTurnsAndIgnoresAnEmptySlot) {
    Match match = people_at({{5, 2}});
    match.arm(0, Item::rifle);
    const Inventory& inventory = match.body(0).inventory;
    match.command(0, Command::slot_4);
    EXPECT_EQ(inventory.held().item, Item::rifle);
    match.command(0, Command::next);
    EXPECT_EQ(inventory.held().item, Item::pistol);
    match.command(0, Command::previous);
    EXPECT_EQ(inventory.held().item, Item::rifle);
    match.shoot_once(0);
    EXPECT_EQ(match.count(Event::Kind::shot), 0) << "a switch takes time";
}

TEST(Inventory, ADroppedWeaponIsTakenBackOnlyAfterSteppingAway) {
    Match match = people_at({{5, 2}});
    match.arm(0, Item::rifle);
    const std::int32_t rounds = --match.body(0).inventory.held().loaded + match.body(0).inventory.held().spare;
    match.command(0, Command::drop);
    match.command(0, Command::drop);
    ASSERT_EQ(match.body(0).inventory.weapons.size(), 1U);
    for (const float x : {8.0F, 5.0F}) {
        match.body(0).position.x = x;
        match.run();
    }
    EXPECT_EQ(match.body(0).inventory.held().rounds(), rounds);
    EXPECT_TRUE(match.state.loot.empty());
}

TEST(Inventory, AMedkitIsUsedOnlyWhenHurt) {
    Match match = people_at({{5, 2}});
    match.body(0).inventory.medkits = 1;
    match.command(0, Command::heal);
    match.body(0).health = 20;
    match.command(0, Command::heal);
    match.command(0, Command::heal);
    EXPECT_EQ(match.body(0).health, 20 + Rules{}.items.medkit_health);
}

TEST(Inventory, TheDeadDropWhatTheyCarriedAndItVanishesInTime) {
    Match match = people_at({{3, 2}, {6, 2}});
    match.arm(1, Item::rocket);
    match.body(1).inventory.medkits = 1;
    match.body(1).inventory.armour = 40;
    match.body(1).health = 1;
    match.shoot_once(0);
    ASSERT_EQ(match.state.loot.size(), 3U);
    EXPECT_EQ(match.state.loot[0].item, Item::rocket);
    match.run(ticks_in(Rules{}.items.loot_time));
    EXPECT_TRUE(match.state.loot.empty());
}

}  // namespace
}  // namespace arena::testing
