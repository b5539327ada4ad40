#include <detent/clock.hpp>
#include <detent/hash.hpp>
#include <detent/server_main.hpp>

#include <fmt/core.h>

#include <thread>

namespace detent {
namespace {

struct ServerArguments {
    std::uint64_t seed = 1;
    std::uint32_t ticks = UINT32_MAX;
    bool fast = false;
};

void play_alone(Simulation& simulation, const ServerArguments& arguments) {
    const GameInfo& info = simulation.game().info();
    const std::vector<Presence> presence(info.max_players, Presence::absent);
    const std::vector<std::byte> inputs(presence.size() * info.input_layout.size);
    const std::unique_ptr<AnyState> state = simulation.start(arguments.seed);

    TickClock clock(info.ticks_per_second);
    auto before = std::chrono::steady_clock::now();
    for (std::uint32_t tick = 0; tick < arguments.ticks;) {
        int due = 1;
        if (!arguments.fast) {
            std::this_thread::sleep_until(before + clock.until_next_tick());
            const auto now = std::chrono::steady_clock::now();
            due = clock.advance(now - std::exchange(before, now)).ticks;
        }
        for (; due > 0 && tick < arguments.ticks; --due) simulation.step(*state, tick++, {presence, inputs});
    }
    if (const std::string words = simulation.describe(*state); !words.empty()) fmt::print("{}\n", words);
    fmt::print("{}\n", hash_text(state->hash()));
}

}  // namespace

int server_main(const AnyGame& game, int argc, const char* const* argv, const GameOptions& options) {
    const std::string program = std::string(game.info().name) + "-server";
    CommandLine line(program, "Runs a match without a window.", program + " --seed 1 --ticks 3600 --fast");
    ServerArguments arguments;
    options.declare(line);
    line.option("--seed N", arguments.seed, 0, UINT64_MAX, "Seeds the match");
    const Option ticks = line.option("--ticks N", arguments.ticks, 0, UINT32_MAX, "Stops after this many ticks");
    line.flag("--fast", arguments.fast, "Plays without waiting for the clock").needs(ticks);
    line.action([&]() -> Result<int> {
        const auto simulation = options.simulate(game);
        if (!simulation) return simulation.error();
        play_alone(**simulation, arguments);
        return exit_success;
    });
    return line.run(argc, argv);
}

}  // namespace detent
