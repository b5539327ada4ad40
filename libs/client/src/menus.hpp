#pragma once

#include <detent/client_main.hpp>

namespace detent {

enum class MenuAction : std::uint8_t { none, play, host, join, watch, options_changed, resume, leave, quit };

/// What the menus show and edit.
struct MenuState {
    std::string name;
    std::string invite;
    std::vector<std::string> replays;  ///< Paths, for the start screen.
    std::size_t chosen_replay = 0;
    bool spectate = false;
    int volume_percent = 70;
    std::string notice;  ///< Why the last match ended, or did not start.
};

/// Scales ImGui to the window and gives it Detent's look, for as long as this lives.
class MenuStyle {
public:
    MenuStyle();
    MenuStyle(const MenuStyle&) = delete;
    MenuStyle& operator=(const MenuStyle&) = delete;
    ~MenuStyle();
};

/// A drop-down list of users' texts, in which ImGui must not read "##" as its own mark. Empty texts are left out.
/// Gives the index of one that was just picked.
[[nodiscard]] std::optional<std::size_t> choose_text(const char* id, std::span<const std::string> texts,
                                                     std::size_t chosen);

[[nodiscard]] MenuAction start_screen(Canvas& canvas, const ClientConfig& config, MenuState& state);
[[nodiscard]] MenuAction waiting_screen(Canvas& canvas, const AnyMatchClient& client);
/// `invite` is empty unless this client hosts an open match.
[[nodiscard]] MenuAction match_menu(Canvas& canvas, const ClientConfig& config, MenuState& state,
                                    const std::string& invite);

}  // namespace detent
