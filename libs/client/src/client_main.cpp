#include <detent/client_main.hpp>

#include "app.hpp"

namespace detent {
namespace {

constexpr std::uint32_t default_screenshot_ticks = 60;

struct ClientArguments {
    Launch launch;
    bool play = false;
    bool host = false;
    bool menu = false;
    int width = 1280;
    int height = 720;
};

void declare_match_options(Command command, const AnyGame& game, ClientArguments& arguments) {
    Launch& launch = arguments.launch;
    const Option play = command.flag("--play", arguments.play, "Skips the start screen, as any other option does");
    const Option host = command.flag("--host", arguments.host, "Opens the match to friends, and prints their invite");
    const Command::Parser keep_invite = [&launch](std::string_view text) -> Status {
        if (const Result<Invite> invite = parse_invite(text); !invite) return invite.error();
        launch.menu.invite = text;
        return {};
    };
    const Option join = command.parsed("--join INVITE", keep_invite, "Joins a match").excludes(host).excludes(play);
    const Option menu = command.flag("--menu", arguments.menu, "Opens on the start screen")
                            .excludes(play)
                            .excludes(host)
                            .excludes(join);
    command.option("--name NAME", launch.menu.name, "What the others see");
    command.flag("--spectate", launch.menu.spectate, "Watches without a seat");
    command.option("--seed N", launch.seed, 0, UINT64_MAX, "Seeds the match, which is otherwise random");
    command.option("--input-delay TICKS", launch.input_delay, 0, game.info().ticks_per_second, "Shortens rollbacks");
    address_option(command, "--listen HOST:PORT", launch.server.listen, "Where to host; by default any free port")
        .needs(host);
    declare_hosting_options(command, host, launch.server);
    const Option record = declare_recording_options(command, launch.server).excludes(join);
    report_folder_option(command, launch.report_folder);
    const Command::Parser keep_replay = [&launch](std::string_view path) {
        launch.menu.replays = {std::string(path)};
        return Status{};
    };
    const Option replay = command.parsed("--replay FILE", keep_replay, "Plays a recorded match");
    for (const Option other : {play, host, join, menu, record}) replay.excludes(other);
}

void declare_window_options(Command command, ClientArguments& arguments) {
    Launch& launch = arguments.launch;
    command.option("--width PIXELS", arguments.width, 320, 8192, "Of the window");
    command.option("--height PIXELS", arguments.height, 240, 8192, "Of the window");
    command.option("--volume PERCENT", launch.menu.volume_percent, 0, 100, "Of all sound");
    command.flag("--overlay", launch.overlay, "Shows the debug overlay, as F3 does");
    command.option("--ticks N", launch.ticks, 0, UINT32_MAX, "Quits after showing this many ticks");
    command.option("--screenshot FILE", launch.screenshot, "Saves the last frame as a PNG, after 60 ticks or --ticks");
}

MenuAction first_action(const ClientArguments& arguments, bool any_given) {
    if (!arguments.launch.menu.invite.empty()) return MenuAction::join;
    if (!arguments.launch.menu.replays.empty()) return MenuAction::watch;
    if (arguments.host) return MenuAction::host;
    return any_given && !arguments.menu ? MenuAction::play : MenuAction::none;
}

}  // namespace

int client_main(const AnyGame& game, MakePresenter make_presenter, int argc, const char* const* argv,
                const ClientConfig& config) {
    const std::string program = std::string(game.info().name) + "-client";
    CommandLine line(program, "Plays in a window: alone, as a host or as a guest.", program + " --host --name Ada");
    ClientArguments arguments;
    Launch& launch = arguments.launch;
    launch.menu.name = "Player";
    declare_match_options(line, game, arguments);
    config.options.declare(line);
    declare_window_options(line, arguments);

    line.action([&]() -> Result<int> {
        // A bad level deserves its own message even where there is no display.
        if (const auto simulation = config.options.simulate(game); !simulation) return simulation.error();
        launch.action = first_action(arguments, argc > 1);
        if (!launch.server.listen) launch.server.listen = Address{"0.0.0.0", 0};
        if (!launch.screenshot.empty() && !launch.ticks) launch.ticks = default_screenshot_ticks;
        ClientConfig titled = config;
        if (titled.title.empty()) titled.title = game.info().name;

        const Result<std::unique_ptr<Window>> window = Window::open(titled.title, arguments.width, arguments.height);
        if (!window) return window.error();
        if (const Status ran = App(game, make_presenter, titled, launch, **window).run(); !ran) return ran.error();
        return exit_success;
    });
    return line.run(argc, argv);
}

}  // namespace detent
