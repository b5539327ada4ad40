#include <arena/systems.hpp>

namespace arena {
namespace {

/// What dropping scatters things by. It is under the player's radius, so they land on the floor.
constexpr float loot_scatter = 0.35F;

std::int32_t fresh_amount(Item item, const Rules& rules) {
    if (is_weapon(item)) return rules.weapon(item).magazine + rules.weapon(item).spare / 2;
    return item == Item::armour ? rules.items.armour : 1;
}

/// Frees a slot for `item`, if the player asked to swap and needs to.
void swap_for(World& world, int seat, Item item) {
    detent::Once<Command>& command = world.inputs[seat].command;
    if (!command || *command != Command::swap || !can_swap_for(world.body(seat).inventory, item)) return;
    drop_held_weapon(world, seat);
    command = {};
}

/// Gives the thing to the first player in reach who has room, and says whether there was one.
bool offer(World& world, Vec2 position, Item item, std::int32_t amount, std::int32_t barred) {
    for (const int seat : world.crowd.around(position, pickup_reach - player_radius)) {
        Body& body = world.body(seat);
        if (seat == barred || distance_squared(body.position, position) > pickup_reach * pickup_reach) continue;
        swap_for(world, seat, item);
        if (!take(body.inventory, item, amount, world.rules)) continue;
        world.emit({.kind = Event::Kind::pickup, .seat = seat, .at = position, .item = item});
        return true;
    }
    return false;
}

void collect_loot(World& world) {
    // A swap adds to the loot as this goes, so it takes each by index.
    for (std::uint32_t i = 0; i < world.state.loot.size(); ++i) {
        Loot& loot = world.state.loot[i];
        if (loot.dropped_by != nobody && distance(world.body(loot.dropped_by).position, loot.position) > pickup_reach) {
            loot.dropped_by = nobody;
        }
        if (count_down(loot.ticks_left)) continue;
        if (offer(world, loot.position, loot.item, loot.amount, loot.dropped_by)) loot.ticks_left = 0;
    }
    world.state.loot.erase_if([](const Loot& loot) { return loot.ticks_left == 0; });
}

}  // namespace

void drop_loot(World& world, int seat, Item item, std::int32_t amount) {
    if (amount <= 0) return;
    const Vec2 offset = direction(Angle::from_units(world.state.rng.next())) * loot_scatter;
    const Loot loot{world.body(seat).position + offset, item, amount, ticks_in(world.rules.items.loot_time), seat};
    // On a floor that is already covered, one more thing is not missed.
    static_cast<void>(world.state.loot.push_back(loot));
}

void collect_pickups(World& world) {
    for (std::size_t i = 0; i < world.layout.pickups.size(); ++i) {
        const Pickup& pickup = world.layout.pickups[i];
        std::int32_t& ticks = world.state.pickup_ticks[i];
        if (!count_down(ticks)) continue;
        if (offer(world, centre_of(pickup.cell), pickup.item, fresh_amount(pickup.item, world.rules), nobody)) {
            ticks = ticks_in(world.rules.items.respawn_time);
        }
    }
    collect_loot(world);
}

}  // namespace arena
