#pragma once

// The parts of a bot. It changes nothing but its Brain and the generator, and acts only through an Input.

#include <arena/world.hpp>

namespace arena {

/// Bots take turns to think, each once in this many ticks, so that every tick costs about the same.
inline constexpr std::int32_t think_interval = 6;

struct Bot {
    World& world;
    int seat;
    const Body& body;
    Brain& brain;
    const SkillRules& skill;

    [[nodiscard]] float enemy_distance() const { return distance(body.position, brain.enemy_position); }
};

// bot_senses.cpp
void look_around(Bot& bot);

// bot_travel.cpp
void choose_goal(Bot& bot);
/// Once a second: if it has got nowhere, it tries something else.
void check_progress(Bot& bot);
[[nodiscard]] Vec2 choose_move(Bot& bot);

// bot_combat.cpp
[[nodiscard]] std::optional<Command> choose_command(const Bot& bot);
void aim_and_fire(const Bot& bot, Input& input);

}  // namespace arena
