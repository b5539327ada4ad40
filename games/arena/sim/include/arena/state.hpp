#pragma once

#include <arena/event.hpp>
#include <arena/level.hpp>

#include <detent/fixed_vector.hpp>
#include <detent/rng.hpp>

namespace arena {

inline constexpr std::uint32_t slot_count = 4;
/// From a player's centre to a thing that they can pick up. It covers a whole tile, and reaches through no wall.
inline constexpr float pickup_reach = 0.85F;
/// Degrees.
inline constexpr int max_recoil = 30;

struct Weapon {
    Item item = Item::pistol;
    std::int32_t loaded = 0;
    std::int32_t spare = 0;
    DETENT_FIELDS(Weapon, item, loaded, spare)

    [[nodiscard]] std::int32_t rounds() const { return loaded + spare; }
};

struct Inventory {
    /// The first is the pistol, which cannot be dropped and never runs out.
    detent::FixedVector<Weapon, slot_count> weapons{Weapon{}};
    std::uint32_t selected = 0;
    std::int32_t medkits = 0;
    float armour = 0;
    std::int32_t busy_ticks = 0;    ///< Until the hands are free to fire.
    std::int32_t reload_ticks = 0;  ///< Until the magazine is in. Zero unless reloading.
    DETENT_FIELDS(Inventory, weapons, selected, medkits, armour, busy_ticks, reload_ticks)

    [[nodiscard]] Weapon& held() { return weapons[selected]; }
    [[nodiscard]] const Weapon& held() const { return weapons[selected]; }
};

/// Whether taking `item` means giving up the weapon in hand, which the swap command does.
[[nodiscard]] inline bool can_swap_for(const Inventory& inventory, Item item) {
    const bool owned = std::ranges::find(inventory.weapons, item, &Weapon::item) != inventory.weapons.end();
    return is_weapon(item) && !owned && inventory.weapons.full() && inventory.selected != 0;
}

/// A bot's memory. It knows an enemy only as it last saw them.
struct Brain {
    std::int32_t enemy = nobody;
    Vec2 enemy_position;
    Vec2 enemy_velocity;
    std::int32_t watched_ticks = 0;  ///< How long the enemy has been in sight. Zero when out of it.
    std::int32_t memory_ticks = 0;   ///< Until an enemy out of sight is forgotten.
    Angle aim_error;
    bool clockwise = false;  ///< The way that it circles an enemy.
    bool retreating = false;
    std::optional<std::uint32_t> goal;  ///< A landmark of the Layout.
    bool on_errand = false;             ///< It wants what lies at the goal.
    Vec2 checkpoint;                    ///< Where it was a second ago.
    Angle detour;
    std::int32_t detour_ticks = 0;
    DETENT_FIELDS(Brain, enemy, enemy_position, enemy_velocity, watched_ticks, memory_ticks, aim_error, clockwise,
                  retreating, goal, on_errand, checkpoint, detour, detour_ticks)

    [[nodiscard]] bool sees_enemy() const { return watched_ticks > 0; }
};

/// All that starts afresh with each life.
struct Body {
    Vec2 position;  ///< Always on a floor tile while alive.
    Vec2 velocity;
    Angle aim;
    float health = 0;
    float recoil = 0;  ///< Degrees.
    std::int32_t shield_ticks = 0;
    std::int32_t dash_ticks = 0;
    std::int32_t dash_cooldown_ticks = 0;
    std::int32_t last_attacker = 0;
    Item last_hit_by = Item::pistol;
    Inventory inventory;
    Brain brain;
    DETENT_FIELDS(Body, position, velocity, aim, health, recoil, shield_ticks, dash_ticks, dash_cooldown_ticks,
                  last_attacker, last_hit_by, inventory, brain)
};

enum class Control : std::uint8_t { none, person, bot };

struct Player {
    Control control = Control::none;
    Team team = Team::none;
    bool alive = false;
    std::int32_t respawn_ticks = 0;
    std::int32_t score = 0;  ///< Kills, less suicides.
    std::int32_t deaths = 0;
    Body body;
    DETENT_FIELDS(Player, control, team, alive, respawn_ticks, score, deaths, body)

    [[nodiscard]] bool seated() const { return control != Control::none; }
};

struct Projectile {
    Vec2 position;
    Vec2 velocity;
    std::int32_t owner = 0;
    std::int32_t ticks_left = 0;
    Item item = Item::rocket;
    DETENT_FIELDS(Projectile, position, velocity, owner, ticks_left, item)
};

/// Something that a player dropped.
struct Loot {
    Vec2 position;
    Item item = Item::ammo;
    std::int32_t amount = 0;  ///< Rounds, points of armour or medkits.
    std::int32_t ticks_left = 0;
    std::int32_t dropped_by = nobody;  ///< Who cannot take it back before stepping away.
    DETENT_FIELDS(Loot, position, item, amount, ticks_left, dropped_by)
};

enum class Phase : std::uint8_t { warmup, playing, results };

struct Round {
    std::uint32_t number = 0;  ///< From 1.
    Phase phase = Phase::warmup;
    std::int32_t ticks_left = 0;  ///< In this phase.
    bool teams = false;
    std::array<std::int32_t, 2> team_scores{};
    std::int32_t winner = nobody;  ///< In the results: a Team if there are teams, or else a seat. `nobody` is a draw.
    DETENT_FIELDS(Round, number, phase, ticks_left, teams, team_scores, winner)
};

struct State {
    detent::Rng rng;
    Round round;
    std::array<Player, seat_count> players{};
    detent::FixedVector<Projectile, 256> projectiles;
    detent::FixedVector<Loot, 128> loot;
    std::array<std::int32_t, max_pickups> pickup_ticks{};  ///< Until each of the Layout's pickups is back.
    std::array<std::uint32_t, weapon_count> kills_by_weapon{};
    /// By seat and kind. They number the events, so that each is still itself after a rollback.
    std::array<std::array<std::uint16_t, Event::kind_count>, seat_count> event_counts{};
    DETENT_FIELDS(State, rng, round, players, projectiles, loot, pickup_ticks, kills_by_weapon, event_counts)
};

}  // namespace arena
