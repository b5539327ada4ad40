#include "../games/arena/sim/tests/bot_trial.hpp"
#include "compare.hpp"

#include <arena/level_file.hpp>

#include <chrono>
#include <numeric>

namespace detent::bench {
namespace {

using arena::testing::BotTrial;

/// The microseconds of each tick of a long match on the largest level, sorted. Every pass plays the same match, so the
/// least of a tick's times is free of the machine's noise.
std::vector<double> arena_tick_times(int bots) {
    arena::Setup setup{*arena::load_level("city"), {}};
    setup.rules.match.bots = bots;
    std::vector<double> times(20000, 1e9);
    for (int pass = 0; pass < 5; ++pass) {
        arena::testing::Match match(setup);
        match.listening = false;
        for (double& time : times) {
            const auto start = std::chrono::steady_clock::now();
            match.run();
            const std::chrono::duration<double, std::micro> taken = std::chrono::steady_clock::now() - start;
            time = std::min(time, taken.count());
        }
    }
    std::ranges::sort(times);
    return times;
}

double mean_of(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

/// The microseconds that the step's ten marks take in play. Each reads its pointer anew, as it does after a call.
double stage_marks_time() {
    constexpr int ticks = 1'000'000;
    Tick<arena::Arena>::Marker stage;
    const auto start = std::chrono::steady_clock::now();
    for (int mark = 0; mark < 10 * ticks; ++mark) {
        keep(stage);
        stage("movement");
    }
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count() / ticks;
}

void arena_ticks() {
    const std::vector<double> few = arena_tick_times(8);
    const std::vector<double> many = arena_tick_times(64);
    report_at_most("a rollback of 12 ticks with 64 bots, in frames at 60 Hz", 12 * mean_of(many) * 60e-6, 1);
    report_at_most("99.9th-percentile tick / mean", many[many.size() * 999 / 1000] / mean_of(many), 4);
    report_at_most("tick of 64 bots / tick of 8", mean_of(many) / mean_of(few), 10);
    report_at_most("stage marks' share of a tick of 8 bots, %", 100 * stage_marks_time() / mean_of(few), 0.5);
}

void arena_matches() {
    const std::array levels{*arena::load_level("duel"), *arena::load_level("yard"), *arena::load_level("city")};
    const std::array bots{3, 9, 63};
    BotTrial trial;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        trial.play(levels[seed % 3], seed % 4 == 3 ? arena::Mode::teams : arena::Mode::deathmatch, bots[seed % 3],
                   seed);
    }
    report_at_most("of 100 matches, those not fought to the end", trial.unfinished, 0);
    report_at_most("longest that a bot stayed in one place, s", 1.0 * trial.longest_still_ticks / arena::tick_rate, 8);
    const double kills = std::accumulate(trial.kills_by_weapon.begin(), trial.kills_by_weapon.end(), 0.0);
    for (int i = 0; i < arena::weapon_count; ++i) {
        report_at_most("kills for each by the " + std::string(arena::item_names[i]), kills / trial.kills_by_weapon[i],
                       50);
    }
    const auto [easy, normal, hard] = trial.score_by_skill;
    report_at_most("easy bots' score / normal bots'", 1.0 * easy / normal, 0.7);
    report_at_most("normal bots' score / hard bots'", 1.0 * normal / hard, 0.7);
    report_at_most("of 75 deathmatches, those that no hard bot won", 75 - trial.wins_by_skill[2], 15);
}

const Suite arena_ticks_suite("arena-ticks", arena_ticks);
const Suite arena_matches_suite("arena-matches", arena_matches);

}  // namespace
}  // namespace detent::bench
