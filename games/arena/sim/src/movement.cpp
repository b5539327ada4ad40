#include <arena/systems.hpp>
#include <arena/walls.hpp>

namespace arena {
namespace {

/// Tiles a second gained each tick, for each tile by which two players overlap.
constexpr float jostle_strength = 4;

void start_dash(World& world, int seat, Vec2 move) {
    Body& body = world.body(seat);
    const MovementRules& rules = world.rules.movement;
    const Vec2 along = move == Vec2{} ? direction(body.aim) : normalize(move);
    body.velocity = along * rules.dash_speed;
    body.dash_ticks = ticks_in(rules.dash_time);
    body.dash_cooldown_ticks = ticks_in(rules.dash_cooldown);
    world.emit({.kind = Event::Kind::dash, .seat = seat, .at = body.position, .to = body.position + along});
}

void steer(World& world, int seat) {
    Body& body = world.body(seat);
    const Input& input = world.inputs[seat];
    const MovementRules& rules = world.rules.movement;
    body.aim = input.aim;
    if (count_down(body.dash_ticks)) {
        body.velocity = move_towards(body.velocity, input.move() * rules.speed, rules.acceleration * tick_seconds);
    }
    if (count_down(body.dash_cooldown_ticks) && input.dash) start_dash(world, seat, input.move());
}

/// Players push on each other's velocity and not their position, so no crush can force one into a wall.
void jostle(World& world, int seat) {
    Body& body = world.body(seat);
    constexpr float touching = 2 * player_radius;
    for (const int other : world.crowd.around(body.position, player_radius).without(seat)) {
        const Vec2 away = body.position - world.body(other).position;
        if (length_squared(away) >= touching * touching) continue;
        push(body, normalize(away) * ((touching - length(away)) * jostle_strength));
    }
}

}  // namespace

void push(Body& body, Vec2 velocity) { body.velocity = clamp_length(body.velocity + velocity, speed_limit); }

void move_players(World& world) {
    for (const int seat : world.crowd.living()) {
        steer(world, seat);
        jostle(world, seat);
    }
    for (const int seat : world.crowd.living()) {
        slide(world.level, world.body(seat).position, world.body(seat).velocity);
    }
}

}  // namespace arena
