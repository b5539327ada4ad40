#include <arena/systems.hpp>
#include <arena/walls.hpp>

namespace arena {
namespace {

/// The share of a weapon's knock-back that its shooter feels.
constexpr float kick_share = 0.25F;

void fire_bullet(World& world, int seat, Item item, Vec2 along) {
    const WeaponRules& rules = world.rules.weapon(item);
    const Vec2 from = world.body(seat).position;
    float range = cast_ray(world.level, from, along, rules.range).distance;
    SeatSet targets = world.crowd.between(from, from + along * range);
    for (std::int32_t passed = 0; passed <= rules.pierce; ++passed) {
        const Strike strike = first_enemy_along(world, seat, targets, from, along, range);
        if (strike.seat == nobody) break;
        hurt(world, strike.seat, seat, item, 1, along);
        targets = targets.without(strike.seat);
        if (passed == rules.pierce) range = strike.distance;
    }
    world.emit({.kind = Event::Kind::tracer, .seat = seat, .at = from, .to = from + along * range, .item = item});
}

void launch_projectile(World& world, int seat, Item item, Vec2 along) {
    const WeaponRules& rules = world.rules.weapon(item);
    const std::int32_t ticks = ticks_in(rules.fuse > 0 ? rules.fuse : rules.range / rules.speed);
    // With the air already full, the shot is a dud.
    static_cast<void>(
        world.state.projectiles.push_back({world.body(seat).position, along * rules.speed, seat, ticks, item}));
}

void shoot(World& world, int seat) {
    Body& body = world.body(seat);
    const Item item = body.inventory.held().item;
    const WeaponRules& rules = world.rules.weapon(item);
    const Vec2 aim = direction(body.aim);
    const float spread = (rules.spread + body.recoil) * (detent::pi / 180);
    world.emit({.kind = Event::Kind::shot, .seat = seat, .at = body.position, .to = body.position + aim, .item = item});
    for (std::int32_t pellet = 0; pellet < rules.pellets; ++pellet) {
        const Vec2 along = rotate(aim, detent::sincos(world.state.rng.between(-spread, spread)));
        if (rules.speed > 0) {
            launch_projectile(world, seat, item, along);
        } else {
            fire_bullet(world, seat, item, along);
        }
    }
    --body.inventory.held().loaded;
    body.inventory.busy_ticks = ticks_in(rules.interval);
    body.recoil = std::min<float>(body.recoil + rules.recoil, max_recoil);
    body.shield_ticks = 0;
    push(body, aim * (-rules.knockback * kick_share));
}

}  // namespace

Strike first_enemy_along(World& world, int shooter, SeatSet targets, Vec2 from, Vec2 along, float range) {
    Strike first{nobody, range};
    for (const int seat : targets) {
        const Vec2 to_centre = world.body(seat).position - from;
        const float aside = cross(along, to_centre);
        const float ahead = dot(along, to_centre);
        if (ahead < 0 || std::abs(aside) >= player_radius || !world.are_enemies(shooter, seat)) continue;
        const float entry = std::max(ahead - detent::sqrt(player_radius * player_radius - aside * aside), 0.0F);
        if (entry < first.distance) first = {seat, entry};
    }
    return first;
}

void fire_weapons(World& world) {
    for (const int seat : world.crowd.living()) {
        Body& body = world.body(seat);
        const Inventory& inventory = body.inventory;
        body.recoil = std::max(body.recoil - world.rules.player.recoil_recovery * tick_seconds, 0.0F);
        if (inventory.held().loaded == 0) {
            start_reload(world, seat);
        } else if (world.inputs[seat].fire && inventory.busy_ticks == 0 && inventory.reload_ticks == 0 &&
                   world.state.round.phase != Phase::results) {
            shoot(world, seat);
        }
    }
}

}  // namespace arena
