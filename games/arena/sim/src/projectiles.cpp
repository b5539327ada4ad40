#include <arena/systems.hpp>
#include <arena/walls.hpp>

namespace arena {
namespace {

/// The shares of its speed that a grenade keeps, each tick and at each bounce.
constexpr float rolling = 0.978F;
constexpr float bounciness = 0.75F;
/// A projectile stops this far short of a wall, so that its blast starts on the floor.
constexpr float wall_gap = 0.02F;

void explode(World& world, const Projectile& projectile, std::int32_t struck) {
    const Vec2 centre = projectile.position;
    const float radius = world.rules.weapon(projectile.item).splash;
    world.emit({.kind = Event::Kind::blast, .seat = projectile.owner, .at = centre, .item = projectile.item});
    for (const int seat : world.crowd.around(centre, radius)) {
        const Vec2 position = world.body(seat).position;
        const float gap = std::max(distance(centre, position) - player_radius, 0.0F);
        if (seat != struck && (gap >= radius || !in_sight(world.level, centre, position))) continue;
        const float strength = seat == struck ? 1 : 1 - gap / radius;
        hurt(world, seat, projectile.owner, projectile.item, strength, normalize(position - centre));
    }
}

/// Leaves `ticks_left` at zero if it has burst.
void fly(World& world, Projectile& projectile) {
    const bool bounces = world.rules.weapon(projectile.item).fuse > 0;
    const Vec2 from = projectile.position;
    const Vec2 along = normalize(projectile.velocity);
    const RayHit wall = cast_ray(world.level, from, along, length(projectile.velocity) * tick_seconds);
    const SeatSet targets = world.crowd.between(from, from + along * wall.distance);
    const Strike strike = first_enemy_along(world, projectile.owner, targets, from, along, wall.distance);
    projectile.position += along * (wall.blocked() ? std::max(strike.distance - wall_gap, 0.0F) : strike.distance);

    if (count_down(projectile.ticks_left) || strike.seat != nobody || (wall.blocked() && !bounces)) {
        projectile.ticks_left = 0;
        explode(world, projectile, strike.seat);
    } else if (wall.blocked()) {
        projectile.velocity = reflect(projectile.velocity, wall.normal) * bounciness;
        world.emit({.kind = Event::Kind::bounce, .seat = projectile.owner, .at = projectile.position});
    } else if (bounces) {
        projectile.velocity *= rolling;
    }
}

}  // namespace

void fly_projectiles(World& world) {
    for (Projectile& projectile : world.state.projectiles) fly(world, projectile);
    world.state.projectiles.erase_if([](const Projectile& projectile) { return projectile.ticks_left == 0; });
}

}  // namespace arena
