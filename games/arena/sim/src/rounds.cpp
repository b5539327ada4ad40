#include <arena/systems.hpp>

namespace arena {
namespace {

void clear_the_field(State& state) {
    state.loot.clear();
    state.pickup_ticks = {};
    state.round.team_scores = {};
    // Teams are dealt anew, since people may have left them uneven.
    for (Player& player : state.players) player.team = Team::none;
    for (int seat = 0; seat < seat_count; ++seat) enrol(state, seat, state.players[seat].control);
}

void enter(Round& round, Phase phase, float seconds) {
    round.phase = phase;
    round.ticks_left = ticks_in(seconds);
}

bool reached_score_limit(const State& state, const MatchRules& match) {
    if (state.round.teams) return std::ranges::max(state.round.team_scores) >= match.team_score_limit;
    return std::ranges::any_of(state.players, [&](const Player& player) { return player.score >= match.score_limit; });
}

}  // namespace

std::int32_t leader(const State& state) {
    if (state.round.teams) {
        const auto [red, blue] = state.round.team_scores;
        return red == blue ? nobody : static_cast<std::int32_t>(red > blue ? Team::red : Team::blue);
    }
    std::int32_t best = nobody;
    std::int32_t best_score = std::numeric_limits<std::int32_t>::min();
    for (int seat = 0; seat < seat_count; ++seat) {
        const Player& player = state.players[seat];
        if (!player.seated() || player.score < best_score) continue;
        best = player.score > best_score ? seat : nobody;
        best_score = player.score;
    }
    return best;
}

void begin_round(State& state, const MatchRules& match) {
    Round& round = state.round;
    ++round.number;
    round.teams = match.mode == Mode::teams || (match.mode == Mode::rotation && round.number % 2 == 0);
    round.winner = nobody;
    enter(round, Phase::warmup, match.warmup_time);
    clear_the_field(state);
}

void run_round(World& world) {
    State& state = world.state;
    const MatchRules& match = world.rules.match;
    const bool won = state.round.phase == Phase::playing && reached_score_limit(state, match);
    if (!count_down(state.round.ticks_left) && !won) return;

    switch (state.round.phase) {
    case Phase::warmup:
        enter(state.round, Phase::playing, match.round_time);
        clear_the_field(state);
        break;
    case Phase::playing:
        enter(state.round, Phase::results, match.results_time);
        state.round.winner = leader(state);
        state.projectiles.clear();
        break;
    case Phase::results: begin_round(state, match); break;
    }
    world.emit({.kind = Event::Kind::phase});
}

}  // namespace arena
