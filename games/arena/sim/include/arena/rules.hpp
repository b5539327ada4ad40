#pragma once

// The tuning. Times are in seconds, distances in tiles and angles in degrees. rule_table.hpp gives each range.

#include <arena/item.hpp>
#include <arena/units.hpp>

namespace arena {

/// `rotation` plays deathmatch and teams by turns.
enum class Mode : std::uint8_t { deathmatch, teams, rotation };
inline constexpr std::array<std::string_view, 3> mode_names{"deathmatch", "teams", "rotation"};

/// `mixed` deals the other three out, seat by seat.
enum class Skill : std::uint8_t { easy, normal, hard, mixed };
inline constexpr std::array<std::string_view, 4> skill_names{"easy", "normal", "hard", "mixed"};
inline constexpr int skill_count = 3;

struct MatchRules {
    Mode mode = Mode::deathmatch;
    std::int32_t bots = 8;  ///< Bots take those of the first so many seats that people leave empty.
    Skill skill = Skill::mixed;
    std::int32_t score_limit = 20;
    std::int32_t team_score_limit = 60;
    float warmup_time = 5;
    float round_time = 300;
    float results_time = 8;
    DETENT_FIELDS(MatchRules, mode, bots, skill, score_limit, team_score_limit, warmup_time, round_time, results_time)
};

struct MovementRules {
    float speed = 7;
    float acceleration = 55;
    float dash_speed = 22;
    float dash_time = 0.13F;
    float dash_cooldown = 1.5F;
    DETENT_FIELDS(MovementRules, speed, acceleration, dash_speed, dash_time, dash_cooldown)
};

struct PlayerRules {
    float health = 100;
    float max_armour = 100;
    float armour_share = 0.6F;  ///< Of each hit, that armour takes while it lasts.
    float self_damage = 0.5F;   ///< The share of its damage that one's own blast does.
    float respawn_time = 2;
    float shield_time = 1.5F;  ///< Unhurt after spawning, unless they fire first.
    float switch_time = 0.2F;
    float recoil_recovery = 9;  ///< Degrees a second.
    DETENT_FIELDS(PlayerRules, health, max_armour, armour_share, self_damage, respawn_time, shield_time, switch_time,
                  recoil_recovery)
};

struct ItemRules {
    float respawn_time = 12;
    float loot_time = 15;  ///< Before something dropped vanishes.
    std::int32_t armour = 50;
    float medkit_health = 50;
    float medkit_time = 0.7F;
    std::int32_t max_medkits = 2;
    DETENT_FIELDS(ItemRules, respawn_time, loot_time, armour, medkit_health, medkit_time, max_medkits)
};

struct WeaponRules {
    float damage = 0;          ///< Of each pellet, or at the centre of a blast.
    std::int32_t pellets = 1;  ///< In each shot.
    std::int32_t pierce = 0;   ///< How many players a bullet passes through.
    float interval = 0;
    std::int32_t magazine = 0;
    std::int32_t spare = 0;  ///< The most rounds carried besides the magazine.
    float reload_time = 0;
    float spread = 0;  ///< To either side.
    float recoil = 0;  ///< What each shot adds to the spread.
    float range = 0;
    float speed = 0;      ///< Of a projectile. At 0 the shot lands at once.
    float fuse = 0;       ///< A projectile with a fuse bounces off walls. One without bursts on them.
    float splash = 0;     ///< The radius of a projectile's blast.
    float knockback = 0;  ///< Tiles a second.
    float bot_range = 0;  ///< The distance at which bots like to use it.
    DETENT_FIELDS(WeaponRules, damage, pellets, pierce, interval, magazine, spare, reload_time, spread, recoil, range,
                  speed, fuse, splash, knockback, bot_range)
};

struct SkillRules {
    float sight = 0;
    float reaction_time = 0;
    float aim_error = 0;
    float turn_speed = 0;      ///< Degrees a second.
    float lead = 0;            ///< The share of a target's movement that it allows for.
    float dodge = 0;           ///< The chance of a dash, each time that it looks at an enemy.
    float retreat_health = 0;  ///< It runs when it has less.
    DETENT_FIELDS(SkillRules, sight, reaction_time, aim_error, turn_speed, lead, dodge, retreat_health)
};

// clang-format off
/// In the order of Item.
inline constexpr std::array<WeaponRules, weapon_count> default_weapons{{
    {.damage = 16, .interval = 0.28F, .magazine = 12, .spare = 12, .reload_time = 1, .spread = 1, .range = 16,
     .knockback = 1, .bot_range = 6},
    {.damage = 11, .interval = 0.09F, .magazine = 30, .spare = 90, .reload_time = 1.5F, .spread = 1, .recoil = 1.4F,
     .range = 18, .knockback = 0.8F, .bot_range = 7},
    {.damage = 10, .pellets = 9, .interval = 0.75F, .magazine = 5, .spare = 20, .reload_time = 1.6F, .spread = 11,
     .range = 9, .knockback = 1.2F, .bot_range = 3},
    {.damage = 80, .pierce = 1, .interval = 1.2F, .magazine = 3, .spare = 9, .reload_time = 2, .range = 22,
     .knockback = 7, .bot_range = 11},
    {.damage = 100, .interval = 0.85F, .magazine = 2, .spare = 8, .reload_time = 1.8F, .range = 40, .speed = 17,
     .splash = 2.6F, .knockback = 18, .bot_range = 8},
    {.damage = 90, .interval = 0.6F, .magazine = 4, .spare = 12, .reload_time = 1.8F, .spread = 2, .range = 10,
     .speed = 15, .fuse = 1.3F, .splash = 3, .knockback = 14, .bot_range = 6},
}};

/// In the order of Skill.
inline constexpr std::array<SkillRules, skill_count> default_skills{{
    {.sight = 9, .reaction_time = 0.7F, .aim_error = 16, .turn_speed = 240, .lead = 0, .dodge = 0,
     .retreat_health = 15},
    {.sight = 11, .reaction_time = 0.4F, .aim_error = 9, .turn_speed = 420, .lead = 0.5F, .dodge = 0.03F,
     .retreat_health = 30},
    {.sight = 13, .reaction_time = 0.2F, .aim_error = 4, .turn_speed = 720, .lead = 0.9F, .dodge = 0.1F,
     .retreat_health = 40},
}};
// clang-format on

struct Rules {
    MatchRules match;
    MovementRules movement;
    PlayerRules player;
    ItemRules items;
    std::array<WeaponRules, weapon_count> weapons = default_weapons;
    std::array<SkillRules, skill_count> skills = default_skills;
    DETENT_FIELDS(Rules, match, movement, player, items, weapons, skills)

    [[nodiscard]] const WeaponRules& weapon(Item item) const { return weapons[index_of(item)]; }
};

/// The skill of a bot in this seat. Never `mixed`.
[[nodiscard]] constexpr Skill skill_at(const MatchRules& match, int seat) {
    return match.skill == Skill::mixed ? static_cast<Skill>(seat % skill_count) : match.skill;
}

}  // namespace arena
