#include "commands.hpp"
#include "soak_report.hpp"
#include "swarm.hpp"

#include <detent/stop_signals.hpp>

namespace detent::detail {
namespace {

struct SwarmArguments {
    SwarmOptions swarm;
    double seconds = 10;
    std::string resume_folder;
    bool json = false;
};

Result<int> run_swarm_command(const Tool& tool, SwarmArguments& arguments) {
    arguments.swarm.duration = std::chrono::round<Time>(std::chrono::duration<double>(arguments.seconds));
    arguments.swarm.resume_folder = arguments.resume_folder;
    const StopSignals signals;
    const Result<SoakReport> report = swarm(tool.game, arguments.swarm, signals.received());
    if (!report) return report.error();
    if (arguments.json) {
        Json result = soak_json(*report, arguments.swarm.seed);
        result["dropped_ticks"] = nullptr;
        print_json(result);
    } else {
        print_soak(*report, arguments.swarm.seed);
    }
    return report->passed() ? exit_success : exit_check_failed;
}

}  // namespace

void add_swarm_command(Command parent, const Tool& tool) {
    const Command command =
        parent.subcommand("swarm", "Plays headless clients against a real server. Fails on a desync or a lost client.",
                          tool.program + " swarm --join HOST:PORT/TOKEN --players 4 --seconds 30 --json");
    const auto arguments = std::make_shared<SwarmArguments>();
    SwarmOptions& options = arguments->swarm;
    const auto read_invite = [&options](std::string_view text) -> Status {
        const Result<Invite> invite = parse_invite(text);
        if (!invite) return invite.error();
        options.invite = *invite;
        return {};
    };
    options.players = std::min(tool.game.info().max_players, 8);
    command.parsed("--join INVITE", read_invite, "What the server printed").required();
    command.option("--players N", options.players, 0, max_seats, "Clients that play");
    command.option("--spectators N", options.spectators, 0, max_seats, "Clients that watch");
    command.option("--seconds S", arguments->seconds, 0.1, 604'800, "How long to play once all have joined");
    command.option("--seed K", options.seed, 0, UINT64_MAX, "Of the players' input");
    command.option("--name NAME", options.name, "Each client adds its number to this");
    command.option("--resume FOLDER", arguments->resume_folder,
                   "Keep resume tokens here, so that a killed swarm gets its seats back");
    report_folder_option(command, options.report_folder);
    command.flag("--json", arguments->json, "Print the result as JSON, with the keys of soak");
    command.action([&tool, arguments] { return run_swarm_command(tool, *arguments); });
}

}  // namespace detent::detail
