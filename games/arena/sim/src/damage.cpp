#include <arena/systems.hpp>

namespace arena {
namespace {

void drop_everything(World& world, int seat) {
    Inventory& inventory = world.body(seat).inventory;
    for (const Weapon& weapon : inventory.weapons) {
        if (weapon.item != Item::pistol) drop_loot(world, seat, weapon.item, weapon.rounds());
    }
    drop_loot(world, seat, Item::medkit, inventory.medkits);
    drop_loot(world, seat, Item::armour, detent::saturate_cast<std::int32_t>(inventory.armour));
    inventory = {};
}

void score_kill(State& state, int killer, int victim, Item weapon) {
    const std::int32_t points = killer == victim ? -1 : 1;
    Player& player = state.players[killer];
    player.score += points;
    if (player.team != Team::none) state.round.team_scores[static_cast<int>(player.team)] += points;
    ++state.players[victim].deaths;
    ++state.kills_by_weapon[index_of(weapon)];
}

}  // namespace

void hurt(World& world, int victim, int attacker, Item weapon, float strength, Vec2 along) {
    Body& body = world.body(victim);
    const bool own = victim == attacker;
    if (body.health <= 0 || body.shield_ticks > 0 || !(own || world.are_enemies(victim, attacker))) return;
    const WeaponRules& rules = world.rules.weapon(weapon);
    const float damage = rules.damage * strength * (own ? world.rules.player.self_damage : 1);
    const float absorbed = std::min(damage * world.rules.player.armour_share, body.inventory.armour);
    body.inventory.armour -= absorbed;
    body.health = std::max(body.health - (damage - absorbed), 0.0F);
    body.last_attacker = attacker;
    body.last_hit_by = weapon;
    push(body, along * (rules.knockback * strength));
    world.emit({Event::Kind::hit, attacker, body.position, body.position + along, weapon, victim, damage});
}

// Death waits for the end of the tick, so that two players can kill each other and a low seat has no advantage.
void bury_the_dead(World& world) {
    for (const int seat : world.crowd.living()) {
        Player& player = world.state.players[seat];
        const Body& body = player.body;
        if (body.health > 0) continue;
        player.alive = false;
        player.respawn_ticks = ticks_in(world.rules.player.respawn_time);
        drop_everything(world, seat);
        score_kill(world.state, body.last_attacker, seat, body.last_hit_by);
        world.emit({Event::Kind::kill, body.last_attacker, body.position, body.position, body.last_hit_by, seat});
    }
}

}  // namespace arena
