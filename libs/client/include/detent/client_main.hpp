#pragma once

#include <detent/game_options.hpp>
#include <detent/presenter.hpp>

namespace detent {

struct ClientConfig {
    GameOptions options{};  ///< For the matches that this client runs itself.
    std::string title{};    ///< By default, the game's name.
    std::string tagline{};
    std::vector<std::pair<std::string, std::string>> controls{};  ///< Buttons and what they do, for the menu.
    /// Adds rows from <detent/menu.hpp>, or any ImGui widgets, to the start screen. True if it has changed `options`.
    std::function<bool()> match_menu{};
    bool crosshair = false;  ///< The game draws its own pointer during play.
};

using MakePresenter = std::unique_ptr<AnyPresenter> (*)();

[[nodiscard]] int client_main(const AnyGame& game, MakePresenter make_presenter, int argc, const char* const* argv,
                              const ClientConfig& config);

/// The whole of a game's client: its options, window, start screen, connection and overlay. Returns the exit code.
/// docs/client.md lists the options.
///
///     int main(int argc, char** argv) { return detent::client_main<RaceView>(argc, argv); }
template <std::derived_from<AnyPresenter> View>
[[nodiscard]] int client_main(int argc, const char* const* argv, const ClientConfig& config = {}) {
    const MakePresenter make = []() -> std::unique_ptr<AnyPresenter> { return std::make_unique<View>(); };
    return client_main(game<typename View::Game>(), make, argc, argv, config);
}

}  // namespace detent
