#include <arena/bots.hpp>

namespace arena {
namespace {

/// It fires when its aim is this close to where it wants it.
constexpr Angle trigger_angle = Angle::from_degrees(8);
constexpr float longest_lead_seconds = 1;
/// The weapon in hand seems this much better, since a switch takes time.
constexpr float familiarity = 1.4F;
constexpr float pistol_appeal = 0.25F;

bool is_usable_at(const WeaponRules& weapon, float range) { return range >= weapon.splash && range <= weapon.range; }

std::uint32_t best_slot(const Bot& bot) {
    const Inventory& inventory = bot.body.inventory;
    const float range = bot.enemy_distance();
    std::uint32_t best = inventory.selected;
    float best_appeal = 0;
    for (std::uint32_t slot = 0; slot < inventory.weapons.size(); ++slot) {
        const Weapon& weapon = inventory.weapons[slot];
        const WeaponRules& rules = bot.world.rules.weapon(weapon.item);
        if (!is_usable_at(rules, range) || (slot != 0 && weapon.rounds() == 0)) continue;
        float appeal = (slot == 0 ? pistol_appeal : 1) / (4 + std::abs(range - rules.bot_range));
        if (slot == inventory.selected) appeal *= familiarity;
        if (appeal > best_appeal) {
            best = slot;
            best_appeal = appeal;
        }
    }
    return best;
}

/// Where the enemy will be when the shot arrives, as far as this bot can tell.
Vec2 aiming_point(const Bot& bot, const WeaponRules& weapon) {
    const float flight = weapon.speed > 0 ? std::min(bot.enemy_distance() / weapon.speed, longest_lead_seconds) : 0;
    return bot.brain.enemy_position + bot.brain.enemy_velocity * (flight * bot.skill.lead);
}

}  // namespace

std::optional<Command> choose_command(const Bot& bot) {
    const Inventory& inventory = bot.body.inventory;
    const Rules& rules = bot.world.rules;
    const bool wastes_no_medkit = bot.body.health + rules.items.medkit_health <= rules.player.health;
    if (inventory.medkits > 0 && (wastes_no_medkit || bot.brain.retreating)) return Command::heal;
    if (inventory.selected != 0 && inventory.held().rounds() == 0) return Command::drop;
    if (bot.brain.enemy == nobody) return Command::reload;
    return static_cast<Command>(best_slot(bot));
}

void aim_and_fire(const Bot& bot, Input& input) {
    const Brain& brain = bot.brain;
    const WeaponRules& weapon = bot.world.rules.weapon(bot.body.inventory.held().item);
    const Angle wanted = brain.enemy == nobody
                             ? angle_of(bot.body.velocity)
                             : angle_of(aiming_point(bot, weapon) - bot.body.position) + brain.aim_error;
    input.aim = turn_towards(bot.body.aim, wanted, Angle::from_degrees(bot.skill.turn_speed * tick_seconds));
    input.fire = brain.watched_ticks > ticks_in(bot.skill.reaction_time) &&
                 is_usable_at(weapon, bot.enemy_distance()) &&
                 std::abs((wanted - *input.aim).signed_units()) <= trigger_angle.units;
}

}  // namespace arena
