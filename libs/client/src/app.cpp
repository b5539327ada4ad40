#include "app.hpp"

#include "fonts.hpp"

#include <detent/files.hpp>

#include <fmt/core.h>

namespace detent {
namespace {

constexpr float longest_frame_seconds = 0.25F;

Time time_now() { return std::chrono::steady_clock::now().time_since_epoch(); }

std::uint64_t fresh_seed() {
    std::uint64_t seed = 0;
    fill_random(std::as_writable_bytes(std::span(&seed, 1)));
    return seed;
}

}  // namespace

App::App(const AnyGame& game, MakePresenter make_presenter, const ClientConfig& config, Launch launch, Window& window)
    : game_(game),
      make_presenter_(make_presenter),
      config_(config),
      launch_(std::move(launch)),
      window_(window),
      input_(game.info().input_layout.size) {}

Status App::run() {
    if (Status entered = enter(launch_.action); !entered) return entered;
    for (Time before = time_now(); !quitting_;) {
        const Time now = time_now();
        const std::optional<Controls> controls = window_.begin_frame(now);
        if (!controls) break;
        const float seconds = std::chrono::duration<float>(now - std::exchange(before, now)).count();
        run_frame(*controls, now, std::min(seconds, longest_frame_seconds));
        window_.render();
        if (ticks_have_run()) return end_after_ticks();
        window_.present();

        if (!stage_ || !stage_->connection->client().ending()) continue;
        const std::string reason = stage_->connection->client().ending()->message;
        // Whoever gave a command is still looking at the terminal, or is a script.
        if (launch_.ticks || !has_shown_a_match_) return Error{reason};
        fmt::print(stderr, "the connection ended: {}\n", reason);
        stage_.reset();
        act(MenuAction::leave);
        launch_.menu.notice = "The connection ended: " + reason + ".";
    }
    return {};
}

Status App::end_after_ticks() {
    fmt::print(stderr, "drew {} frames\n", ImGui::GetFrameCount());
    if (stage_) stage_->connection->leave();
    if (Status saved = launch_.screenshot.empty() ? Status{} : window_.save_png(launch_.screenshot); !saved)
        return saved;
    if (!replay_ || replay_->playback().tick() >= *launch_.ticks) return {};
    const PlaybackStop& stop = *replay_->playback().stop();
    if (stop.cause != PlaybackStop::Cause::unreadable) return {};
    return in_file(launch_.menu.replays[launch_.menu.chosen_replay], {stop.message});
}

Result<std::unique_ptr<Connection>> App::connect(MenuAction action) {
    const MenuState& menu = launch_.menu;
    const MatchClientOptions options{.name = menu.name,
                                     .spectate = menu.spectate || action == MenuAction::none,
                                     .input_delay = launch_.input_delay,
                                     .on_report = report_saver(launch_.report_folder)};
    if (action == MenuAction::join) {
        const Result<Invite> invite = parse_invite(menu.invite);
        if (!invite) return invite.error();
        return Connection::join(game_, *invite, options);
    }
    const Result<std::vector<std::byte>> setup = config_.options.setup(game_);
    if (!setup) return setup.error();
    ServerOptions server = action == MenuAction::host ? launch_.server : ServerOptions{.quiet = true};
    server.record = launch_.server.record && action != MenuAction::none;
    // A file holds one match, so any later one goes to the default folder.
    if (server.record) server.record_file = std::exchange(launch_.server.record_file, {});
    server.match.seed = launch_.seed.value_or(fresh_seed());
    return Connection::host(game_, *setup, std::move(server), options);
}

/// With `none`, this is the match behind the start screen.
Status App::enter(MenuAction action) {
    if (action == MenuAction::watch) return enter_replay();
    if (action == MenuAction::none) {
        launch_.menu.replays = recent_replays();
        launch_.menu.chosen_replay = 0;
    }
    Result<std::unique_ptr<Connection>> connection = connect(action);
    if (!connection) return connection.error();
    stage_ = Stage{*std::move(connection), make_presenter_()};
    on_start_screen_ = action == MenuAction::none;
    in_menu_ = false;
    if (const std::optional<Invite> invite = stage_->connection->invite()) {
        fmt::print("invite: {}\n", invite->text());
        std::fflush(stdout);
    }
    return {};
}

Status App::enter_replay() {
    Result<ReplayScreen> replay =
        ReplayScreen::open(game_, make_presenter_, launch_.menu.replays[launch_.menu.chosen_replay]);
    if (!replay) return replay.error();
    replay_ = std::move(*replay);
    stage_.reset();
    on_start_screen_ = false;
    return {};
}

void App::act(MenuAction action) {
    if (action == MenuAction::none) return;
    in_menu_ = false;
    if (action == MenuAction::resume) return;
    if (action == MenuAction::leave || action == MenuAction::quit) {
        if (stage_) stage_->connection->leave();
        stage_.reset();
        replay_.reset();
        on_start_screen_ = true;
    }
    quitting_ = action == MenuAction::quit;
    if (quitting_) return;
    const bool for_backdrop = action == MenuAction::leave || action == MenuAction::options_changed;
    const Status entered = enter(for_backdrop ? MenuAction::none : action);
    launch_.menu.notice = entered ? "" : "Cannot start: " + entered.error().message + ".";
    // A host's first task is to pass the invite on.
    in_menu_ = entered && action == MenuAction::host;
}

void App::run_frame(const Controls& controls, Time now, float seconds) {
    if (controls.pressed(Button::f11)) window_.toggle_fullscreen();
    if (controls.pressed(Button::f3)) launch_.overlay = !launch_.overlay;
    if (controls.pressed(Button::escape, Button::pad_start)) in_menu_ = !in_menu_ && !on_start_screen_;
    audio_.set_volume(on_start_screen_ ? 0 : static_cast<float>(launch_.menu.volume_percent) / 100);

    Controls idle;
    idle.mouse = controls.mouse;
    idle.on_gamepad = controls.on_gamepad;
    Canvas canvas;
    Frame frame{on_start_screen_ || in_menu_ ? idle : controls, canvas, audio_, seconds};
    if (stage_) play(frame, now);
    if (replay_) replay_->play(frame, in_menu_);
    act(draw_menus(canvas));
}

void App::play(Frame& frame, Time now) {
    Connection& connection = *stage_->connection;
    AnyMatchClient& client = connection.client();
    if (client.has_state() && client.seat()) {
        stage_->presenter->any_input(frame, connection.scene(), input_);
        client.set_input(input_);
    }
    const Time before_update = time_now();
    client.update(now);
    stage_->overlay.record(client, time_now() - before_update);
    if (!client.has_state()) return;

    has_shown_a_match_ = true;
    if (!stage_->first_tick) stage_->first_tick = client.tick();
    for (const AnyEvent& event : client.events()) stage_->presenter->any_event(frame, connection.scene(), event);
    stage_->presenter->any_draw(frame, connection.scene(), !on_start_screen_);
    frame.canvas.set_additive(false);
    frame.canvas.use_screen();
}

MenuAction App::draw_menus(Canvas& canvas) {
    const MenuStyle style;
    if (on_start_screen_) return start_screen(canvas, config_, launch_.menu);
    if (replay_) return draw_replay_menus(canvas);
    Connection& connection = *stage_->connection;
    if (!connection.client().has_state()) return waiting_screen(canvas, connection.client());
    if (launch_.overlay) stage_->overlay.draw(connection);
    if (in_menu_) {
        const std::optional<Invite> invite = connection.invite();
        return match_menu(canvas, config_, launch_.menu, invite ? invite->text() : "");
    }
    if (connection.client().stats().waiting && connection.client().stats().predicted_ticks > 0) {
        canvas.text({canvas.size().x / 2, 120}, 20, rgb(0xFFB454), "Waiting for the server\u2026", Align::centre);
    }
    if (config_.crosshair && connection.client().seat() && !ImGui::GetIO().WantCaptureMouse) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_None);
    }
    return MenuAction::none;
}

MenuAction App::draw_replay_menus(Canvas& canvas) {
    if (in_menu_) return match_menu(canvas, {.controls = ReplayScreen::controls()}, launch_.menu, "");
    replay_->draw_timeline(canvas);
    return MenuAction::none;
}

bool App::ticks_have_run() const {
    // ImGui shows a new window only from its second frame.
    if (!launch_.ticks || ImGui::GetFrameCount() <= 2) return false;
    if (replay_) return replay_->playback().tick() >= *launch_.ticks || replay_->playback().stop();
    return stage_ && stage_->first_tick &&
           stage_->connection->client().tick() >= std::uint64_t{*stage_->first_tick} + *launch_.ticks;
}

}  // namespace detent
