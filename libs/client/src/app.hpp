#pragma once

#include "menus.hpp"
#include "overlay.hpp"
#include "replay_screen.hpp"
#include "window.hpp"

#include <detent/report_folder.hpp>

namespace detent {

/// What the command line asked for.
struct Launch {
    MenuAction action = MenuAction::none;  ///< With `none`, it opens on the start screen.
    MenuState menu;
    ServerOptions server;  ///< Its `listen` is used only by the action `host`.
    std::optional<std::uint64_t> seed;
    int input_delay = 0;
    bool overlay = false;
    std::optional<std::uint32_t> ticks;
    std::string screenshot;
    std::string report_folder{default_report_folder};
};

/// The frame loop, and the way from screen to screen.
class App {
public:
    App(const AnyGame& game, MakePresenter make_presenter, const ClientConfig& config, Launch launch, Window& window);

    /// Until the player quits or the launch's ticks have run. It fails if the command line's own match cannot
    /// start, or cannot give those ticks.
    Status run();

private:
    /// A match on screen: the player's, or the one that plays behind the start screen.
    struct Stage {
        std::unique_ptr<Connection> connection;
        std::unique_ptr<AnyPresenter> presenter;
        Overlay overlay{};
        std::optional<std::uint32_t> first_tick{};
    };

    Result<std::unique_ptr<Connection>> connect(MenuAction action);
    Status enter(MenuAction action);
    Status enter_replay();
    Status end_after_ticks();
    void act(MenuAction action);
    void run_frame(const Controls& controls, Time now, float seconds);
    void play(Frame& frame, Time now);
    MenuAction draw_menus(Canvas& canvas);
    MenuAction draw_replay_menus(Canvas& canvas);
    [[nodiscard]] bool ticks_have_run() const;

    const AnyGame& game_;
    MakePresenter make_presenter_;
    const ClientConfig& config_;
    Launch launch_;
    Window& window_;
    Audio audio_;
    Speaker speaker_{audio_};
    std::optional<Stage> stage_;
    std::optional<ReplayScreen> replay_;  ///< Instead of a stage.
    std::vector<std::byte> input_;
    bool on_start_screen_ = true;
    bool in_menu_ = false;
    bool has_shown_a_match_ = false;
    bool quitting_ = false;
};

}  // namespace detent
