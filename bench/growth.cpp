// How the cost of each tool grows with the state, on the strategy game.

#include "../libs/match/tests/games/scripted_replay.hpp"
#include "compare.hpp"
#include "strategy.hpp"

#include <detent/check.hpp>
#include <detent/playback.hpp>
#include <detent/soak.hpp>
#include <detent/verify_replay.hpp>

#include <cstdio>
#include <ctime>

namespace detent::bench {
namespace {

using namespace std::chrono_literals;

/// Ten times the units may cost this many times as much. It is over ten because the state outgrows each cache in turn.
constexpr double most_growth = 20;

struct Armies {
    explicit Armies(std::uint32_t count)
        : units(count),
          setup(save(Strategy::Setup{.units = count})),
          replay(test::file_of(test::scripted_chunks(**game<Strategy>().simulate(setup), 900))) {}

    std::uint32_t units;
    std::vector<std::byte> setup;
    std::vector<std::byte> replay;
};

void check_armies(const Armies& armies) {
    DETENT_ASSERT(!*check(game<Strategy>(), armies.setup, 1, 60), "the check fails");
}

void soak_armies(const Armies& armies) {
    const SoakReport report = *soak(game<Strategy>(), armies.setup, {.players = 2, .duration = 10s, .link = {20ms}});
    DETENT_ASSERT(report.passed() && report.clients.front().inputs > 0, "the soak fails, or nobody got to play");
}

/// Serves for a second, and gives the simulated time that a join then takes.
Time time_to_join(const Armies& armies, const LinkConditions& link) {
    const std::unique_ptr<SimulatedMatch> match = *SimulatedMatch::create(game<Strategy>(), armies.setup, {});
    match->run_for(1s);
    const AnyMatchClient& joiner = match->client(match->add_client({.link = link}));
    while (joiner.phase() != MatchPhase::playing) {
        DETENT_ASSERT(match->now() < 60s, "the joiner never catches up");
        match->run_for(10ms);
    }
    return match->now() - 1s;
}

void join_armies(const Armies& armies) { keep(time_to_join(armies, {20ms})); }

void verify_armies(const Armies& armies) {
    ReplayReader reader = *ReplayReader::open(memory_source(armies.replay));
    DETENT_ASSERT(!verify_replay(game<Strategy>(), reader)->divergence, "the replay does not verify");
}

void seek_armies(const Armies& armies) {
    Playback playback = *Playback::open(game<Strategy>(), memory_source(armies.replay));
    playback.seek(899);
    DETENT_ASSERT(playback.tick() == 899, "the seek stops short");
}

/// A run here is long, so on a busy machine its wall time means little.
double least_cpu_ms(void (*work)(const Armies&), const Armies& armies) {
    std::clock_t least = std::numeric_limits<std::clock_t>::max();
    for (const std::clock_t first = std::clock(); std::clock() - first < CLOCKS_PER_SEC / 4;) {
        const std::clock_t start = std::clock();
        work(armies);
        least = std::min(least, std::clock() - start);
    }
    return 1000.0 * static_cast<double>(least) / CLOCKS_PER_SEC;
}

void report_growth(const std::string& name, void (*work)(const Armies&), std::span<const Armies> sizes) {
    std::vector<double> ms;
    for (const Armies& armies : sizes) {
        ms.push_back(least_cpu_ms(work, armies));
        std::printf("%-52s %10.2f ms\n", (name + ": " + std::to_string(armies.units) + " units").c_str(), ms.back());
    }
    report_at_most("  its worst growth for ten times the units", std::max(ms[1] / ms[0], ms[2] / ms[1]), most_growth);
}

void strategy_growth() {
    const std::array sizes{Armies(1000), Armies(10'000), Armies(100'000)};
    report_growth("check 60 ticks", check_armies, sizes);
    report_growth("soak 2 players for 10 s", soak_armies, sizes);
    report_growth("serve for 1 s, then join", join_armies, sizes);
    for (const Armies& armies : sizes) {
        const Time wait = time_to_join(armies, {.round_trip = 100ms, .bytes_per_second = 100e6 / 8});
        const std::string work = "wait to join, 100 ms and 100 Mbit/s: " + std::to_string(armies.units) + " units";
        std::printf("%-52s %10.2f ms\n", work.c_str(), std::chrono::duration<double, std::milli>(wait).count());
    }
    report_growth("verify 900 ticks", verify_armies, sizes);
    report_growth("open, and seek to tick 899", seek_armies, sizes);
}

const Suite strategy_suite("strategy", strategy_growth);

}  // namespace
}  // namespace detent::bench
