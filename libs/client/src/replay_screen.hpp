#pragma once

#include <detent/client_main.hpp>
#include <detent/playback.hpp>

#include <filesystem>

namespace detent {

/// The replays in the default folder, newest first.
[[nodiscard]] std::vector<std::string> recent_replays();

/// A replay on screen, with its timeline and its keys.
class ReplayScreen {
public:
    [[nodiscard]] static Result<ReplayScreen> open(const AnyGame& game, MakePresenter make_presenter,
                                                   const std::filesystem::path& path);
    /// Buttons and what they do, for the menu.
    [[nodiscard]] static std::vector<std::pair<std::string, std::string>> controls();

    /// Plays one frame's worth, unless it is `held` behind a menu, and draws the game.
    void play(Frame& frame, bool held);
    void draw_timeline(Canvas& canvas);

    [[nodiscard]] const Playback& playback() const { return playback_; }

private:
    ReplayScreen(Playback playback, MakePresenter make_presenter);

    void obey(const Controls& controls);
    void toggle_pause();
    void step(int direction);
    void seek(std::int64_t tick);
    void follow(int seat);
    void follow_next();
    void draw_buttons();
    void draw_follow_choice();
    [[nodiscard]] bool is_still() const { return playback_.paused() || playback_.stop(); }
    [[nodiscard]] AnyScene scene() const;

    Playback playback_;
    MakePresenter make_presenter_;
    /// Made anew after a jump, so that no effect or smoothing carries across it.
    std::unique_ptr<AnyPresenter> presenter_;
    std::vector<Player> players_;
    int followed_ = 0;
    bool scrubbing_ = false;
    bool has_logged_a_stop_ = false;
};

}  // namespace detent
