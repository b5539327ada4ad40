#include "commands.hpp"
#include "soak_report.hpp"

#include <detent/report_folder.hpp>

#include <unistd.h>

namespace detent::detail {
namespace {

/// In the units that a person types: seconds, milliseconds, percent and Mbit/s.
struct SoakArguments {
    std::uint64_t seed = 1;
    std::uint32_t seeds = 1;
    int players = 1;
    int spectators = 0;
    double seconds = 60;
    double rtt = 100;
    double jitter = 0;
    double loss = 0;
    double reorder = 0;
    double duplicate = 0;
    double bandwidth = 0;
    double skew = 0;
    double outage = 0;
    double pause = 0;
    double churn = 0;
    int input_delay = 0;
    double max_prediction = 1000;
    std::optional<std::uint32_t> corrupt_at;
    std::string reports{default_report_folder};
    bool json = false;
};

SoakOptions soak_options(const SoakArguments& arguments) {
    const auto ms = [](double count) {
        return std::chrono::round<Time>(std::chrono::duration<double, std::milli>(count));
    };
    SoakOptions options{.seed = arguments.seed, .players = arguments.players, .spectators = arguments.spectators};
    options.duration = ms(1000 * arguments.seconds);
    options.link = {ms(arguments.rtt),       ms(arguments.jitter),      arguments.loss / 100,
                    arguments.reorder / 100, arguments.duplicate / 100, arguments.bandwidth * 1e6 / 8};
    options.skew = arguments.skew / 100;
    options.outage = ms(arguments.outage);
    options.pause = ms(arguments.pause);
    options.churn = ms(1000 * arguments.churn);
    options.client.input_delay = arguments.input_delay;
    options.client.max_prediction = ms(arguments.max_prediction);
    options.client.on_report = report_saver(arguments.reports);
    options.corrupt_at = arguments.corrupt_at;
    return options;
}

Result<SoakReport> soak_with_progress(const AnyGame& game, std::span<const std::byte> setup, SoakOptions options) {
    if (isatty(STDERR_FILENO) == 0) return soak(game, setup, options);
    options.on_progress = [&options, shown = std::int64_t{-1}](Time elapsed) mutable {
        const std::int64_t percent = 100 * elapsed / options.duration;
        if (std::exchange(shown, percent) != percent) fmt::print(stderr, "\r{:3}%", percent);
    };
    Result<SoakReport> report = soak(game, setup, options);
    fmt::print(stderr, "\r    \r");
    return report;
}

Result<int> run_soak_command(const Tool& tool, const SoakArguments& arguments) {
    const Result<std::vector<std::byte>> setup = tool.options.setup(tool.game);
    if (!setup) return setup.error();
    if (arguments.corrupt_at && *arguments.corrupt_at + 1.0 >= arguments.seconds * tool.game.info().ticks_per_second) {
        return Error{"--corrupt-at is past the end of the match; raise --seconds"};
    }
    SoakOptions options = soak_options(arguments);
    for (std::uint32_t run = 1;; ++run, ++options.seed) {
        const Result<SoakReport> report = soak_with_progress(tool.game, *setup, options);
        if (!report) return report.error();
        if (!arguments.json) print_soak(*report, options.seed);
        if (report->passed() && run < arguments.seeds) continue;
        if (arguments.json) print_json(soak_json(*report, options.seed));
        return report->passed() ? exit_success : exit_check_failed;
    }
}

}  // namespace

void add_soak_command(Command parent, const Tool& tool) {
    const Command command = parent.subcommand(
        "soak", "Plays the real server and clients on a seeded simulated network. Fails on a desync or a stuck client.",
        tool.program + " soak --seconds 60 --rtt 150 --jitter 20 --loss 5 --json");
    const auto arguments = std::make_shared<SoakArguments>();
    const int seats = tool.game.info().max_players;
    arguments->players = std::min(seats, 8);
    command.option("--players N", arguments->players, 1, seats, "Clients that play");
    command.option("--spectators N", arguments->spectators, 0, 1024, "Clients that watch");
    command.option("--seconds S", arguments->seconds, 0.1, 604'800, "Of simulated time");
    command.option("--seed K", arguments->seed, 0, UINT64_MAX, "The same seed gives the same run");
    command.option("--seeds N", arguments->seeds, 1, 1'000'000,
                   "Play this many seeds, up to the first that fails; JSON describes the last one played");
    command.option("--rtt MS", arguments->rtt, 0, 3000, "The round trip");
    command.option("--jitter MS", arguments->jitter, 0, 3000, "Each datagram is up to this much early or late");
    command.option("--loss PERCENT", arguments->loss, 0, 100, "Of datagrams, each way");
    command.option("--reorder PERCENT", arguments->reorder, 0, 100, "Of datagrams are held back by up to 50 ms");
    command.option("--duplicate PERCENT", arguments->duplicate, 0, 100, "Of datagrams arrive twice");
    command.option("--bandwidth MBIT/S", arguments->bandwidth, 0, 100'000,
                   "Of each client's link, each way; 0 for no limit");
    command.option("--skew PERCENT", arguments->skew, 0, 3, "Each client's clock gains or loses up to this");
    command.option("--outage MS", arguments->outage, 0, 3'600'000, "The first client's link dies once, for this long");
    command.option("--pause MS", arguments->pause, 0, 3'600'000, "The server stalls once, for this long");
    command.option("--churn S", arguments->churn, 0, 3600,
                   "About this often a client crashes or leaves, and comes back; 0 for never");
    command.option("--input-delay TICKS", arguments->input_delay, 0, tool.game.info().ticks_per_second,
                   "On every client");
    command.option("--max-prediction MS", arguments->max_prediction, 0, 4000, "On every client; 0 for lockstep");
    command.option("--corrupt-at TICK", arguments->corrupt_at, 0, UINT32_MAX,
                   "Flip one bit of the first client's state, to see a desync");
    report_folder_option(command, arguments->reports);
    command.flag("--json", arguments->json, "Print the result as JSON");
    tool.options.declare(command);
    command.action([&tool, arguments] { return run_soak_command(tool, *arguments); });
}

}  // namespace detent::detail
