#include <arena/systems.hpp>

namespace arena {
namespace {

/// Looking at only a few spawns keeps players from knowing where the next one will be.
constexpr int spawns_to_compare = 4;
/// Players who share a spawn start this far apart at most, so that they have a way to push each other.
constexpr float spawn_scatter = 0.08F;

/// A random spawn that is open to the team, if any is.
Vec2 draw_spawn(World& world, Team team) {
    const std::vector<Spawn>& spawns = world.layout.spawns;
    const std::size_t first = world.state.rng.below(spawns.size());
    for (std::size_t i = 0; i < spawns.size(); ++i) {
        const Spawn& spawn = spawns[(first + i) % spawns.size()];
        if (team == Team::none || spawn.team == Team::none || spawn.team == team) return centre_of(spawn.cell);
    }
    return centre_of(spawns[first].cell);
}

Vec2 quiet_spawn(World& world, Team team) {
    Vec2 best;
    float best_room = -1;
    for (int i = 0; i < spawns_to_compare; ++i) {
        const Vec2 spawn = draw_spawn(world, team);
        float room = 1e9F;
        for (const Player& other : world.state.players) {
            if (other.alive) room = std::min(room, distance_squared(spawn, other.body.position));
        }
        if (room > best_room) {
            best = spawn;
            best_room = room;
        }
    }
    return best;
}

void spawn_player(World& world, int seat) {
    Player& player = world.state.players[seat];
    const WeaponRules& pistol = world.rules.weapon(Item::pistol);
    Body body;
    body.aim = Angle::from_units(world.state.rng.next());
    body.position = quiet_spawn(world, player.team) + direction(body.aim) * spawn_scatter;
    body.health = world.rules.player.health;
    body.shield_ticks = ticks_in(world.rules.player.shield_time);
    body.inventory.held() = {Item::pistol, pistol.magazine, pistol.spare};
    player.body = body;
    player.alive = true;
    world.emit({.kind = Event::Kind::spawn, .seat = seat, .at = body.position});
}

}  // namespace

void respawn_players(World& world) {
    for (int seat = 0; seat < seat_count; ++seat) {
        Player& player = world.state.players[seat];
        if (player.alive) {
            count_down(player.body.shield_ticks);
        } else if (player.seated() && count_down(player.respawn_ticks)) {
            spawn_player(world, seat);
        }
    }
}

}  // namespace arena
