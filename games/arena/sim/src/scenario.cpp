// The golden run's match. It is crowded and hurried, so that 1,000 ticks reach nearly every line and every rule.

#include <arena/systems.hpp>

namespace arena {
namespace {

constexpr int scripted_seats = 12;
constexpr std::array fiddling{Command::next, Command::previous, Command::swap, Command::drop};

/// Pillars of mixed sizes in a hall. It has no objects, so furnishing it is part of the run.
Level pillared_hall() {
    Level level{"golden", 40, 28, {}, {}, {}};
    for (std::int32_t y = 0; y < level.height; ++y) {
        for (std::int32_t x = 0; x < level.width; ++x) {
            const bool pillar = x % 8 >= 5 + (y / 7) % 2 && x % 8 < 7 && y % 7 >= 2 + (x / 8) % 3 && y % 7 < 5;
            level.walls.push_back(pillar ? 1 : 0);
        }
    }
    return level;
}

}  // namespace

Setup Arena::golden_setup() {
    Setup setup{pillared_hall(), {}};
    // Scaled and not replaced, so that a change to a default still moves the hash.
    Rules& rules = setup.rules;
    rules.match.mode = Mode::rotation;
    rules.match.bots *= 5;
    rules.match.score_limit /= 6;
    rules.match.team_score_limit /= 6;
    rules.match.warmup_time /= 20;
    rules.match.round_time /= 32;
    rules.match.results_time /= 32;
    rules.items.respawn_time /= 10;
    rules.player.max_armour /= 2;
    for (WeaponRules& weapon : rules.weapons) weapon.range *= 0.6F;
    return setup;
}

std::optional<Input> Arena::script(const detent::Cue<Arena>& cue) {
    if (cue.seat == 0 && cue.tick % 250 == 0) {
        DETENT_ASSERT(validate_state(cue.state, cue.setup), "play has reached a state that a joiner would refuse");
    }
    if (cue.seat >= scripted_seats || !cue.suggestion) return std::nullopt;
    Input input = *cue.suggestion;
    // Random walking finds few weapons, and people must misuse them as no bot would.
    const Player& player = cue.state.players[cue.seat];
    const Loot* nearest = std::ranges::min_element(
        cue.state.loot, {}, [&](const Loot& loot) { return distance_squared(loot.position, player.body.position); });
    if (nearest != cue.state.loot.end()) input.set_move(nearest->position - player.body.position);
    if (cue.rng.chance(1, 30)) input.command = cue.rng.pick(fiddling);
    if (player.body.inventory.weapons.full()) input.command = Command::swap;
    return input;
}

std::string Arena::describe(const State& state, const Setup& /*setup*/) {
    std::uint32_t kills = 0;
    for (const std::uint32_t count : state.kills_by_weapon) kills += count;
    const std::string summary = std::to_string(kills) + " kills by round " + std::to_string(state.round.number) + ", ";
    const std::int32_t first = leader(state);
    if (first == nobody) return summary + "which is tied";
    if (!state.round.teams) {
        return summary + "which seat " + std::to_string(first) + " leads with " +
               std::to_string(state.players[first].score);
    }
    return summary + "which " + (first == 0 ? "red" : "blue") + " leads with " +
           std::to_string(state.round.team_scores[first]);
}

}  // namespace arena
