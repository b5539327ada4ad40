// A setup or a state may come from a hostile server or a damaged file. What passes here is safe to step and to draw.

#include <arena/arena.hpp>
#include <arena/rule_table.hpp>

namespace arena {
namespace {

/// Far beyond any timer, score or stock, and far short of overflow.
constexpr std::int32_t large = 1'000'000;

/// Keeps the first complaint.
class Audit {
public:
    /// Names the struct that the next checks are about.
    void enter(std::string_view name) { place_ = name; }
    void enter(std::string_view name, std::size_t index) {
        place_ = std::string(name) + "[" + std::to_string(index) + "]";
    }

    void require(bool holds, std::string_view field, std::string_view complaint) {
        if (holds || !status_) return;
        status_ = detent::Error{place_ + "." + std::string(field) + " " + std::string(complaint)};
    }

    /// For numbers and enums. A NaN is in no range.
    template <class T, class Least, class Most>
    void range(std::string_view field, T value, Least least, Most most) {
        if (static_cast<double>(value) >= static_cast<double>(least) &&
            static_cast<double>(value) <= static_cast<double>(most)) {
            return;
        }
        const std::string from = std::to_string(detent::saturate_cast<std::int32_t>(static_cast<double>(least)));
        const std::string to = std::to_string(detent::saturate_cast<std::int32_t>(static_cast<double>(most)));
        require(false, field, "must be from " + from + " to " + to);
    }

    void vector(std::string_view field, Vec2 value, std::int32_t limit) {
        range(field, value.x, -limit, limit);
        range(field, value.y, -limit, limit);
    }
    void point(std::string_view field, Vec2 value) { vector(field, value, 2 * max_level_side); }
    void count(std::string_view field, std::int32_t value) { range(field, value, 0, large); }
    void seat(std::string_view field, std::int32_t value) { range(field, value, 0, seat_count - 1); }
    void seat_or_nobody(std::string_view field, std::int32_t value) { range(field, value, nobody, seat_count - 1); }
    void weapon(std::string_view field, Item value) { range(field, value, 0, weapon_count - 1); }

    // For for_each_rule.
    template <class T>
    void operator()(std::string_view table, std::string_view key, T value, std::int32_t least, std::int32_t most) {
        enter(table);
        range(key, value, least, most);
    }
    template <class T, class Names>
    void operator()(std::string_view table, std::string_view key, T value, const Names& names) {
        enter(table);
        range(key, value, 0, names.size() - 1);
    }

    [[nodiscard]] const detent::Status& status() const { return status_; }

private:
    std::string place_;
    detent::Status status_;
};

void audit_level(Audit& audit, const Level& level) {
    audit.enter("level");
    audit.range("width", level.width, 1, max_level_side);
    audit.range("height", level.height, 1, max_level_side);
    if (!audit.status()) return;
    audit.require(std::cmp_equal(level.walls.size(), level.width * level.height), "walls", "must have each tile once");
    audit.require(std::ranges::count(level.walls, 0) > 0, "walls", "leave no floor");
    audit.range("spawns.size", level.spawns.size(), 0, max_spawns);
    audit.range("pickups.size", level.pickups.size(), 0, max_pickups);
    if (!audit.status()) return;
    for (std::size_t i = 0; i < level.spawns.size(); ++i) {
        audit.enter("level.spawns", i);
        audit.require(!level.solid(level.spawns[i].cell), "cell", "is not on the floor");
        audit.range("team", level.spawns[i].team, 0, Team::none);
    }
    for (std::size_t i = 0; i < level.pickups.size(); ++i) {
        audit.enter("level.pickups", i);
        audit.require(!level.solid(level.pickups[i].cell), "cell", "is not on the floor");
        audit.range("item", level.pickups[i].item, 0, Item::medkit);
    }
}

void audit_inventory(Audit& audit, const Inventory& inventory, const Rules& rules) {
    audit.require(inventory.selected < inventory.weapons.size(), "body.inventory.selected", "is an empty slot");
    for (const Weapon& weapon : inventory.weapons) {
        audit.weapon("body.inventory.weapons.item", weapon.item);
        if (!audit.status()) return;
        audit.range("body.inventory.weapons.loaded", weapon.loaded, 0, rules.weapon(weapon.item).magazine);
        audit.range("body.inventory.weapons.spare", weapon.spare, 0, rules.weapon(weapon.item).spare);
    }
    audit.range("body.inventory.medkits", inventory.medkits, 0, rules.items.max_medkits);
    audit.range("body.inventory.armour", inventory.armour, 0, rules.player.max_armour);
    audit.count("body.inventory.busy_ticks", inventory.busy_ticks);
    audit.count("body.inventory.reload_ticks", inventory.reload_ticks);
}

void audit_brain(Audit& audit, const Brain& brain) {
    audit.seat_or_nobody("body.brain.enemy", brain.enemy);
    audit.point("body.brain.enemy_position", brain.enemy_position);
    audit.vector("body.brain.enemy_velocity", brain.enemy_velocity, speed_limit + 1);
    audit.point("body.brain.checkpoint", brain.checkpoint);
    audit.count("body.brain.watched_ticks", brain.watched_ticks);
    audit.count("body.brain.memory_ticks", brain.memory_ticks);
    audit.count("body.brain.detour_ticks", brain.detour_ticks);
}

void audit_player(Audit& audit, const Player& player, const Setup& setup) {
    const Body& body = player.body;
    audit.range("control", player.control, 0, Control::bot);
    audit.range("team", player.team, 0, Team::none);
    audit.require(player.seated() || !player.alive, "alive", "is set in an empty seat");
    audit.count("respawn_ticks", player.respawn_ticks);
    audit.range("score", player.score, -large, large);
    audit.count("deaths", player.deaths);
    audit.point("body.position", body.position);
    audit.require(!player.alive || !setup.level.solid(cell_at(body.position)), "body.position", "is in a wall");
    audit.vector("body.velocity", body.velocity, speed_limit + 1);
    audit.range("body.health", body.health, 0, setup.rules.player.health);
    audit.range("body.recoil", body.recoil, 0, max_recoil);
    audit.count("body.shield_ticks", body.shield_ticks);
    audit.count("body.dash_ticks", body.dash_ticks);
    audit.count("body.dash_cooldown_ticks", body.dash_cooldown_ticks);
    audit.seat("body.last_attacker", body.last_attacker);
    audit.weapon("body.last_hit_by", body.last_hit_by);
    audit_inventory(audit, body.inventory, setup.rules);
    audit_brain(audit, body.brain);
}

void audit_things(Audit& audit, const State& state) {
    for (std::uint32_t i = 0; i < state.projectiles.size(); ++i) {
        const Projectile& projectile = state.projectiles[i];
        audit.enter("projectiles", i);
        audit.point("position", projectile.position);
        audit.vector("velocity", projectile.velocity, 200);
        audit.seat("owner", projectile.owner);
        audit.weapon("item", projectile.item);
    }
    for (std::uint32_t i = 0; i < state.loot.size(); ++i) {
        const Loot& loot = state.loot[i];
        audit.enter("loot", i);
        audit.point("position", loot.position);
        audit.range("item", loot.item, 0, Item::medkit);
        audit.count("amount", loot.amount);
        audit.count("ticks_left", loot.ticks_left);
        audit.seat_or_nobody("dropped_by", loot.dropped_by);
    }
}

}  // namespace

detent::Status Arena::validate_setup(const Setup& setup) {
    Audit audit;
    audit_level(audit, setup.level);
    for_each_rule(setup.rules, audit);
    return audit.status();
}

detent::Status Arena::validate_state(const State& state, const Setup& setup) {
    Audit audit;
    audit.enter("round");
    audit.range("phase", state.round.phase, 0, Phase::results);
    audit.count("ticks_left", state.round.ticks_left);
    audit.range("winner", state.round.winner, nobody, state.round.teams ? 1 : seat_count - 1);
    for (const std::int32_t score : state.round.team_scores)
        audit.range("team_scores", score, -100 * large, 100 * large);
    audit.enter("state");
    for (const std::int32_t ticks : state.pickup_ticks) audit.count("pickup_ticks", ticks);
    for (int seat = 0; seat < seat_count; ++seat) {
        audit.enter("players", seat);
        audit_player(audit, state.players[seat], setup);
    }
    audit_things(audit, state);
    return audit.status();
}

}  // namespace arena
