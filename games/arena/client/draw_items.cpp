#include "draw.hpp"

namespace arena {
namespace {

/// Icons are made of straight strokes, in a box from -1 to 1.
struct Stroke {
    Item item;
    Vec2 from;
    Vec2 to;
    float width;
};

// clang-format off
constexpr auto strokes = std::to_array<Stroke>({
    {Item::pistol, {-0.55F, -0.15F}, {0.6F, -0.15F}, 0.32F}, {Item::pistol, {-0.3F, -0.1F}, {-0.45F, 0.5F}, 0.3F},
    {Item::rifle, {-0.55F, -0.1F}, {0.45F, -0.1F}, 0.3F}, {Item::rifle, {0.4F, -0.14F}, {1, -0.14F}, 0.12F},
    {Item::rifle, {-0.5F, -0.1F}, {-1, 0.03F}, 0.28F}, {Item::rifle, {0.05F, 0}, {0.2F, 0.48F}, 0.2F},
    {Item::rifle, {-0.32F, 0}, {-0.42F, 0.35F}, 0.15F},
    {Item::shotgun, {-0.4F, -0.13F}, {1, -0.13F}, 0.2F}, {Item::shotgun, {0.1F, 0.1F}, {0.7F, 0.1F}, 0.18F},
    {Item::shotgun, {-0.3F, -0.08F}, {-1, 0.2F}, 0.3F},
    {Item::railgun, {-1, 0}, {-0.1F, 0}, 0.46F}, {Item::railgun, {-0.2F, -0.16F}, {1, -0.16F}, 0.13F},
    {Item::railgun, {-0.2F, 0.16F}, {1, 0.16F}, 0.13F}, {Item::railgun, {-0.55F, 0.1F}, {-0.65F, 0.5F}, 0.2F},
    {Item::rocket, {-0.8F, -0.08F}, {0.6F, -0.08F}, 0.38F}, {Item::rocket, {0.66F, -0.08F}, {1, -0.08F}, 0.56F},
    {Item::rocket, {-1, -0.08F}, {-0.85F, -0.08F}, 0.56F}, {Item::rocket, {0, 0}, {-0.06F, 0.48F}, 0.2F},
    {Item::grenade, {0.3F, -0.1F}, {0.85F, -0.1F}, 0.34F}, {Item::grenade, {-0.25F, 0}, {0.24F, 0}, 0.7F},
    {Item::grenade, {-0.3F, -0.1F}, {-0.9F, 0.1F}, 0.26F},
    {Item::ammo, {-0.42F, -0.25F}, {-0.42F, 0.55F}, 0.3F}, {Item::ammo, {0, -0.25F}, {0, 0.55F}, 0.3F},
    {Item::ammo, {0.42F, -0.25F}, {0.42F, 0.55F}, 0.3F}, {Item::ammo, {-0.42F, -0.55F}, {-0.42F, -0.25F}, 0.15F},
    {Item::ammo, {0, -0.55F}, {0, -0.25F}, 0.15F}, {Item::ammo, {0.42F, -0.55F}, {0.42F, -0.25F}, 0.15F},
    {Item::armour, {0, -0.6F}, {0, 0.15F}, 1.08F}, {Item::armour, {-0.27F, -0.12F}, {0.27F, 0.42F}, 0.76F},
    {Item::armour, {0.27F, -0.12F}, {-0.27F, 0.42F}, 0.76F},
    {Item::medkit, {-0.62F, 0}, {0.62F, 0}, 0.42F}, {Item::medkit, {0, -0.62F}, {0, 0.62F}, 0.42F},
});
// clang-format on

void draw_pickup(Canvas& canvas, const Pickup& pickup, float waiting, float time) {
    const Vec2 centre = centre_of(pickup.cell);
    const Colour colour = colour_of(pickup.item);
    canvas.circle(centre, 0.52F, palette::black.faded(0.35F));
    if (waiting > 0) {
        draw_icon(canvas, pickup.item, centre, {0.34F, 0}, palette::wall_face);
        return canvas.ring(centre, 0.52F, 0.05F, colour.faded(0.3F), 1 - waiting);
    }
    canvas.glow(centre, 1, colour.faded(0.16F));
    canvas.ring(centre, 0.52F, 0.04F, colour.faded(0.55F));
    draw_icon(canvas, pickup.item, centre, {0.39F + 0.025F * std::sin(time * 4 + centre.x), 0}, colour);
}

}  // namespace

void draw_icon(Canvas& canvas, Item item, Vec2 centre, Vec2 across, Colour colour) {
    // A gun that points left is mirrored, so that it is not upside down.
    const Vec2 down = across.x < 0 ? -perpendicular(across) : perpendicular(across);
    const auto place = [&](Vec2 point) { return centre + across * point.x + down * point.y; };
    for (const Stroke& stroke : strokes) {
        if (stroke.item == item)
            canvas.line(place(stroke.from), place(stroke.to), stroke.width * length(across), colour);
    }
}

void draw_items(Canvas& canvas, const Scene& scene, const Stage& stage) {
    const Vec2 reach = stage.camera().centre - canvas.to_world(stage.camera(), {}) + Vec2{1, 1};
    const auto in_view = [&](Vec2 point) {
        return std::abs(point.x - stage.camera().centre.x) < reach.x &&
               std::abs(point.y - stage.camera().centre.y) < reach.y;
    };
    for (std::size_t i = 0; i < scene.derived.pickups.size(); ++i) {
        const Pickup& pickup = scene.derived.pickups[i];
        const float waiting = seconds_in(scene.state.pickup_ticks[i]) / scene.setup.rules.items.respawn_time;
        if (in_view(centre_of(pickup.cell))) draw_pickup(canvas, pickup, waiting, stage.time());
    }
    for (const Loot& loot : scene.state.loot) {
        if (!in_view(loot.position)) continue;
        const Colour colour =
            mix(palette::floor, colour_of(loot.item), std::min(seconds_in(loot.ticks_left) / 2, 0.8F));
        const Vec2 lie = direction(Angle::from_turns(0.1 * std::sin(loot.position.x * 40)));
        draw_icon(canvas, loot.item, loot.position, lie * (is_weapon(loot.item) ? 0.38F : 0.28F), colour);
    }
}

void draw_projectiles(Canvas& canvas, const Scene& scene) {
    for (const Projectile& projectile : scene.state.projectiles) {
        const Vec2 at = projectile.position - projectile.velocity * ((1 - scene.fraction) * tick_seconds);
        const Vec2 along = normalize(projectile.velocity);
        const Colour colour = colour_of(projectile.item);
        if (scene.setup.rules.weapon(projectile.item).fuse > 0) {
            canvas.glow(at, 0.7F, colour.faded(projectile.ticks_left % 12 < 6 ? 0.6F : 0.2F));
            canvas.circle(at, 0.17F, colour);
            canvas.circle(at, 0.07F, palette::black);
            continue;
        }
        const Vec2 side = perpendicular(along) * 0.11F;
        const Vec2 tail = at - along * 0.35F;
        canvas.glow(tail, 1, palette::fire.faded(0.5F));
        canvas.polygon({tail - side, tail + side, tail - along * 0.9F}, palette::fire);
        canvas.line(tail, at, 0.2F, palette::ink);
        canvas.polygon({at - side, at + along * 0.22F, at + side}, colour);
    }
}

}  // namespace arena
