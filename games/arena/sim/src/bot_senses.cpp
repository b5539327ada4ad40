#include <arena/bots.hpp>
#include <arena/walls.hpp>

namespace arena {
namespace {

constexpr std::int32_t enemy_memory_ticks = ticks_in(2);
/// The enemy that it is already fighting seems this much nearer, so that it does not dither between two.
constexpr float grudge = 0.6F;
constexpr float change_of_circling = 0.12F;

std::int32_t nearest_visible_enemy(Bot& bot) {
    std::int32_t nearest = nobody;
    float least = bot.skill.sight;
    for (const int seat : bot.world.crowd.around(bot.body.position, bot.skill.sight)) {
        const Vec2 position = bot.world.body(seat).position;
        if (distance_squared(bot.body.position, position) > bot.skill.sight * bot.skill.sight) continue;
        const float seeming = distance(bot.body.position, position) * (seat == bot.brain.enemy ? grudge : 1);
        if (seeming >= least || !bot.world.are_enemies(bot.seat, seat)) continue;
        if (!in_sight(bot.world.level, bot.body.position, position)) continue;
        nearest = seat;
        least = seeming;
    }
    return nearest;
}

void watch(Bot& bot, std::int32_t enemy) {
    Brain& brain = bot.brain;
    detent::Rng& rng = bot.world.state.rng;
    const std::int32_t watched = enemy == brain.enemy ? brain.watched_ticks : 0;
    brain.watched_ticks = std::min(watched, ticks_in(bot.skill.reaction_time)) + think_interval;
    brain.memory_ticks = enemy_memory_ticks;
    brain.enemy = enemy;
    brain.enemy_position = bot.world.body(enemy).position;
    brain.enemy_velocity = bot.world.body(enemy).velocity;
    brain.aim_error = Angle::from_degrees(rng.between(-bot.skill.aim_error, bot.skill.aim_error));
    if (rng.chance(change_of_circling)) brain.clockwise = !brain.clockwise;
}

}  // namespace

void look_around(Bot& bot) {
    Brain& brain = bot.brain;
    if (const std::int32_t enemy = nearest_visible_enemy(bot); enemy != nobody) {
        watch(bot, enemy);
    } else {
        brain.watched_ticks = 0;
        brain.memory_ticks = std::max(brain.memory_ticks - think_interval, 0);
        if (brain.memory_ticks == 0 || bot.enemy_distance() < pickup_reach) brain.enemy = nobody;
    }
    brain.retreating = brain.enemy != nobody && bot.body.health < bot.skill.retreat_health;
}

}  // namespace arena
