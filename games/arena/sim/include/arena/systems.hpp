#pragma once

// What each system's file offers: first its part in the step, and then what other systems ask of it.

#include <arena/world.hpp>

namespace arena {

// seating.cpp
void seat_players(World& world);
/// Empties the seat's score and hands, and puts it on the smaller team.
void enrol(State& state, int seat, Control control);

// rounds.cpp
void run_round(World& world);
void begin_round(State& state, const MatchRules& match);
/// The team or seat with the highest score, or `nobody` if that is shared.
[[nodiscard]] std::int32_t leader(const State& state);

// spawning.cpp
void respawn_players(World& world);

// bots.cpp
void gather_inputs(World& world);

// movement.cpp
void move_players(World& world);
void push(Body& body, Vec2 velocity);

// inventory.cpp
void use_inventories(World& world);
void start_reload(World& world, int seat);
/// Whether `take` would take any of it.
[[nodiscard]] bool has_room_for(const Inventory& inventory, Item item, const Rules& rules);
/// Returns false, and changes nothing, if there is no room.
bool take(Inventory& inventory, Item item, std::int32_t amount, const Rules& rules);
void drop_held_weapon(World& world, int seat);

// pickups.cpp
void collect_pickups(World& world);
void drop_loot(World& world, int seat, Item item, std::int32_t amount);

// weapons.cpp
void fire_weapons(World& world);
struct Strike {
    std::int32_t seat = nobody;
    float distance = 0;
};
/// The first of `targets` who is an enemy of `shooter` and lies within `range` along the unit vector.
[[nodiscard]] Strike first_enemy_along(World& world, int shooter, SeatSet targets, Vec2 from, Vec2 along, float range);

// projectiles.cpp
void fly_projectiles(World& world);

// damage.cpp
void bury_the_dead(World& world);
/// One hit from a weapon, at a `strength` from 0 to 1, which knocks the victim `along` a unit vector.
void hurt(World& world, int victim, int attacker, Item weapon, float strength, Vec2 along);

}  // namespace arena
