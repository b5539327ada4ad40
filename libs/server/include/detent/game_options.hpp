#pragma once

#include <detent/any_game.hpp>
#include <detent/command_line.hpp>
#include <detent/save.hpp>

#include <memory>

namespace detent {

/// A game's own command-line options, and how they become its Setup. The game writes one struct:
///
///     struct RaceOptions {
///         int laps = 3;
///         void declare(detent::Command command) { command.option("--laps N", laps, 1, 99, "Laps to win"); }
///         detent::Result<Race::Setup> setup() const { return Race::Setup{.laps = laps}; }
///     };
///
/// and passes `RaceOptions{}` to its server, its client and its tool. Copies share that one struct.
class GameOptions {
public:
    /// No options. The setup is the game's `Setup{}`.
    GameOptions() = default;

    /// `setup()` returns a Result of the game's Setup or, for a Setup too large for the stack, of a unique_ptr to it.
    template <class Options>
        requires requires(Options& options, Command command) {
            options.declare(command);
            *options.setup();
        }
    GameOptions(Options options) {
        const auto shared = std::make_shared<Options>(std::move(options));
        declare_ = [shared](Command command) { shared->declare(command); };
        setup_ = [shared]() -> Result<std::vector<std::byte>> {
            const auto setup = shared->setup();
            if (!setup) return setup.error();
            if constexpr (requires { (*setup).get_deleter(); }) {
                return save(**setup);
            } else {
                return save(*setup);
            }
        };
    }

    /// Adds the game's options to `command`. They may be added to several subcommands.
    void declare(Command command) const;

    /// After parsing: the canonical bytes of the setup that the options describe, or why there is none.
    [[nodiscard]] Result<std::vector<std::byte>> setup(const AnyGame& game) const;
    /// A simulation of that setup.
    [[nodiscard]] Result<std::unique_ptr<Simulation>> simulate(const AnyGame& game) const;

private:
    std::function<void(Command)> declare_;
    std::function<Result<std::vector<std::byte>>()> setup_;
};

}  // namespace detent
