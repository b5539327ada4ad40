#include <arena/bots.hpp>
#include <arena/systems.hpp>

namespace arena {
namespace {

/// Added to every distance, so that a trifle underfoot does not beat a prize a few steps off.
constexpr float errand_overhead = 6;
/// What any place is worth to a bot that is running away.
constexpr float refuge_worth = 0.1F;
/// Tiles in a second.
constexpr float least_progress = 0.75F;
constexpr std::int32_t detour_length_ticks = ticks_in(0.4F);

/// By Item. Zero for what it has no room for.
using Wants = std::array<float, item_names.size()>;

Wants wants_of(const Bot& bot) {
    const Inventory& inventory = bot.body.inventory;
    Wants wants{};
    wants.fill(4 / static_cast<float>(inventory.weapons.size()));
    for (const Weapon& weapon : inventory.weapons) wants[index_of(weapon.item)] = weapon.spare == 0 ? 1.5F : 0.3F;
    wants[index_of(Item::ammo)] = inventory.held().spare == 0 ? 2 : 0.3F;
    wants[index_of(Item::armour)] = inventory.armour == 0 ? 2 : 0.7F;
    wants[index_of(Item::medkit)] = 0.5F + 6 * (1 - bot.body.health / bot.world.rules.player.health);
    for (std::size_t i = 0; i < wants.size(); ++i) {
        if (!has_room_for(inventory, static_cast<Item>(i), bot.world.rules)) wants[i] = 0;
    }
    return wants;
}

std::uint16_t steps_to(const Bot& bot, std::uint32_t landmark, Vec2 from) {
    const Level& level = bot.world.level;
    const Cell cell = cell_at(from);
    return level.contains(cell) ? bot.world.layout.routes[landmark][level.index(cell)] : unreachable;
}

std::optional<std::uint32_t> best_errand(const Bot& bot) {
    const std::vector<Pickup>& pickups = bot.world.layout.pickups;
    const Wants wants = wants_of(bot);
    std::optional<std::uint32_t> best;
    float best_worth = 0;
    for (std::uint32_t i = 0; i < pickups.size(); ++i) {
        const std::uint16_t steps = steps_to(bot, i, bot.body.position);
        if (steps == unreachable || steps == 0) continue;
        float worth = bot.world.state.pickup_ticks[i] == 0 ? wants[index_of(pickups[i].item)] : 0;
        if (bot.brain.retreating) worth = steps_to(bot, i, bot.brain.enemy_position) > steps ? worth + refuge_worth : 0;
        worth /= static_cast<float>(steps) + errand_overhead;
        if (worth > best_worth) {
            best = i;
            best_worth = worth;
        }
    }
    return best;
}

Vec2 head_for_goal(Bot& bot) {
    std::optional<std::uint32_t>& goal = bot.brain.goal;
    const std::vector<StepCounts>& routes = bot.world.layout.routes;
    const Vec2 move =
        goal && *goal < routes.size() ? follow(routes[*goal], bot.world.level, bot.body.position) : Vec2{};
    if (move == Vec2{}) goal.reset();
    return move;
}

/// Circles the enemy, at the distance that suits its weapon.
Vec2 circle_enemy(const Bot& bot) {
    const Vec2 towards = normalize(bot.brain.enemy_position - bot.body.position);
    const float too_far = bot.enemy_distance() - bot.world.rules.weapon(bot.body.inventory.held().item).bot_range;
    const Vec2 sideways = bot.brain.clockwise ? perpendicular(towards) : -perpendicular(towards);
    return normalize(towards * std::clamp(too_far, -1.0F, 1.5F) + sideways);
}

}  // namespace

void choose_goal(Bot& bot) {
    Brain& brain = bot.brain;
    const std::optional<std::uint32_t> errand = best_errand(bot);
    if (errand) {
        brain.goal = errand;
    } else if (brain.on_errand || !brain.goal) {
        brain.goal = bot.world.state.rng.below(static_cast<std::uint32_t>(bot.world.layout.routes.size()));
    }
    brain.on_errand = errand.has_value();
}

void check_progress(Bot& bot) {
    Brain& brain = bot.brain;
    if (distance(brain.checkpoint, bot.body.position) < least_progress) {
        brain.detour = Angle::from_units(bot.world.state.rng.next());
        brain.detour_ticks = detour_length_ticks;
        brain.memory_ticks = 0;
        brain.goal.reset();
    }
    brain.checkpoint = bot.body.position;
}

Vec2 choose_move(Bot& bot) {
    Brain& brain = bot.brain;
    if (!count_down(brain.detour_ticks)) return direction(brain.detour);
    const bool outgunned = bot.body.inventory.weapons.size() == 1 && brain.on_errand;
    if (brain.enemy == nobody || brain.retreating || outgunned) return head_for_goal(bot);
    return brain.sees_enemy() ? circle_enemy(bot) : normalize(brain.enemy_position - bot.body.position);
}

}  // namespace arena
