#include <arena/bots.hpp>
#include <arena/systems.hpp>

namespace arena {
namespace {

void think(Bot& bot, Input& input, bool new_second) {
    const bool was_retreating = bot.brain.retreating;
    look_around(bot);
    if (new_second) check_progress(bot);
    if (new_second || !bot.brain.goal || bot.brain.retreating != was_retreating) choose_goal(bot);
    if (const std::optional<Command> command = choose_command(bot)) input.command = *command;
    input.dash = bot.brain.sees_enemy() && bot.world.state.rng.chance(bot.skill.dodge);
}

Input play_bot(World& world, int seat) {
    static_assert(tick_rate % think_interval == 0);
    Body& body = world.body(seat);
    Bot bot{world, seat, body, body.brain, world.rules.skills[static_cast<int>(skill_at(world.rules.match, seat))]};
    const std::uint32_t turn = world.tick.number + static_cast<std::uint32_t>(seat);
    Input input;
    if (turn % think_interval == 0) {
        think(bot, input, turn % tick_rate == 0);
    } else if (bot.brain.sees_enemy()) {
        bot.brain.enemy_position += bot.brain.enemy_velocity * tick_seconds;
    }
    input.set_move(choose_move(bot));
    aim_and_fire(bot, input);
    return input;
}

}  // namespace

void gather_inputs(World& world) {
    for (const int seat : world.crowd.living()) {
        const bool is_bot = world.state.players[seat].control == Control::bot;
        world.inputs[seat] = is_bot ? play_bot(world, seat) : world.tick.seats[seat].input;
    }
}

}  // namespace arena
