#include <detent/hash.hpp>
#include <detent/server.hpp>
#include <detent/server_main.hpp>
#include <detent/stop_signals.hpp>

#include <iostream>

namespace detent {
namespace {

void declare_server_options(Command command, ServerOptions& options) {
    command.option("--seed N", options.match.seed, 0, UINT64_MAX, "Seed of the match");
    const Option ticks = command.option("--ticks N", options.ticks, 0, UINT32_MAX, "Stop after this many ticks");
    const Option fast = command.flag("--fast", options.fast, "Do not wait for the clock").needs(ticks);
    const Option listen = address_option(command, "--listen HOST:PORT", options.listen,
                                         "Let players join, and print their invite; port 0 picks one");
    declare_hosting_options(command, listen.excludes(fast), options);
    declare_recording_options(command, options);
    command.flag("--quiet", options.quiet, "Log only warnings");
}

Result<int> serve(const AnyGame& game, const GameOptions& game_options, const ServerOptions& options) {
    const Result<std::vector<std::byte>> setup = game_options.setup(game);
    if (!setup) return setup.error();
    const StopSignals signals;
    const Result<std::unique_ptr<Server>> server = Server::create(game, *setup, options);
    if (!server) return server.error();
    if (const std::optional<Invite>& invite = (*server)->invite()) std::cout << "invite: " << invite->text() << '\n';
    std::cout.flush();

    (*server)->run(signals.received());

    const Authority& authority = (*server)->authority();
    const std::string outcome = authority.simulation().describe(authority.state());
    if (!outcome.empty()) std::cout << outcome << '\n';
    std::cout << hash_text(authority.state().hash()) << '\n' << std::flush;
    return exit_success;
}

}  // namespace

int server_main(const AnyGame& game, int argc, const char* const* argv, const GameOptions& options) {
    const std::string program = std::string(game.info().name) + "-server";
    CommandLine line(program, "Runs a match without a window, and prints its outcome and its final hash.",
                     program + " --listen 0.0.0.0:7777 --identity server.id\n  " + program + " --ticks 3600 --fast");
    ServerOptions server_options;
    options.declare(line);
    declare_server_options(line, server_options);
    line.action([&] { return serve(game, options, server_options); });
    return line.run(argc, argv);
}

}  // namespace detent
