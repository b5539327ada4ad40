#pragma once

#include <arena/rules.hpp>

namespace arena {

/// The one list of the rules' names and ranges, for the validator and the TOML reader alike. `rules` may be const.
/// Calls `visit(table, key, number, least, most)` or `visit(table, key, choice, names)` for each rule.
template <class AnyRules, class Visit>
void for_each_rule(AnyRules& rules, Visit&& visit) {
    visit("match", "mode", rules.match.mode, mode_names);
    visit("match", "bots", rules.match.bots, 0, seat_count);
    visit("match", "skill", rules.match.skill, skill_names);
    visit("match", "score_limit", rules.match.score_limit, 1, 10000);
    visit("match", "team_score_limit", rules.match.team_score_limit, 1, 10000);
    visit("match", "warmup_time", rules.match.warmup_time, 0, 3600);
    visit("match", "round_time", rules.match.round_time, 1, 3600);
    visit("match", "results_time", rules.match.results_time, 0, 3600);

    visit("movement", "speed", rules.movement.speed, 1, speed_limit);
    visit("movement", "acceleration", rules.movement.acceleration, 1, 1000);
    visit("movement", "dash_speed", rules.movement.dash_speed, 0, speed_limit);
    visit("movement", "dash_time", rules.movement.dash_time, 0, 2);
    visit("movement", "dash_cooldown", rules.movement.dash_cooldown, 0, 60);

    visit("player", "health", rules.player.health, 1, 1000);
    visit("player", "max_armour", rules.player.max_armour, 0, 1000);
    visit("player", "armour_share", rules.player.armour_share, 0, 1);
    visit("player", "self_damage", rules.player.self_damage, 0, 1);
    visit("player", "respawn_time", rules.player.respawn_time, 0, 60);
    visit("player", "shield_time", rules.player.shield_time, 0, 60);
    visit("player", "switch_time", rules.player.switch_time, 0, 10);
    visit("player", "recoil_recovery", rules.player.recoil_recovery, 0, 360);

    visit("items", "respawn_time", rules.items.respawn_time, 1, 3600);
    visit("items", "loot_time", rules.items.loot_time, 0, 3600);
    visit("items", "armour", rules.items.armour, 1, 1000);
    visit("items", "medkit_health", rules.items.medkit_health, 0, 1000);
    visit("items", "medkit_time", rules.items.medkit_time, 0, 10);
    visit("items", "max_medkits", rules.items.max_medkits, 0, 9);

    for (int i = 0; i < weapon_count; ++i) {
        const std::string_view table = item_names[i];
        auto& weapon = rules.weapons[i];
        visit(table, "damage", weapon.damage, 0, 1000);
        visit(table, "pellets", weapon.pellets, 1, 16);
        visit(table, "pierce", weapon.pierce, 0, 8);
        visit(table, "interval", weapon.interval, 0, 10);
        visit(table, "magazine", weapon.magazine, 1, 999);
        visit(table, "spare", weapon.spare, 0, 999);
        visit(table, "reload_time", weapon.reload_time, 0, 10);
        visit(table, "spread", weapon.spread, 0, 90);
        visit(table, "recoil", weapon.recoil, 0, 30);
        visit(table, "range", weapon.range, 1, 100);
        visit(table, "speed", weapon.speed, 0, 100);
        visit(table, "fuse", weapon.fuse, 0, 10);
        visit(table, "splash", weapon.splash, 0, 10);
        visit(table, "knockback", weapon.knockback, 0, speed_limit);
        visit(table, "bot_range", weapon.bot_range, 0, 100);
    }

    for (int i = 0; i < skill_count; ++i) {
        const std::string_view table = skill_names[i];
        auto& skill = rules.skills[i];
        visit(table, "sight", skill.sight, 0, 100);
        visit(table, "reaction_time", skill.reaction_time, 0, 10);
        visit(table, "aim_error", skill.aim_error, 0, 90);
        visit(table, "turn_speed", skill.turn_speed, 1, 10000);
        visit(table, "lead", skill.lead, 0, 1);
        visit(table, "dodge", skill.dodge, 0, 1);
        visit(table, "retreat_health", skill.retreat_health, 0, 1000);
    }
}

}  // namespace arena
