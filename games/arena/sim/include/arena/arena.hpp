#pragma once

#include <arena/crowd.hpp>
#include <arena/input.hpp>
#include <arena/layout.hpp>
#include <arena/rules.hpp>
#include <arena/state.hpp>

#include <detent/game.hpp>

namespace arena {

/// What the server sends to each client, so that clients need no files.
struct Setup {
    Level level;
    Rules rules;
    DETENT_FIELDS(Setup, level, rules)
};

/// The game, as Detent sees it.
struct Arena {
    static constexpr std::string_view name = "arena";
    static constexpr int max_players = seat_count;
    static constexpr int ticks_per_second = tick_rate;

    using Setup = arena::Setup;
    using Input = arena::Input;
    using State = arena::State;
    using Event = arena::Event;
    using Derived = Layout;

    /// Filled in anew by each step.
    struct Scratch {
        Crowd crowd;
        std::array<Input, seat_count> inputs{};  ///< Of the living, people and bots alike.
    };

    static void derive(Layout& layout, const Setup& setup);
    static void start(State& state, const Setup& setup, std::uint64_t seed);
    static void step(State& state, const detent::Tick<Arena>& tick);

    static detent::Status validate_setup(const Setup& setup);
    static detent::Status validate_state(const State& state, const Setup& setup);

    static Setup golden_setup();
    static std::optional<Input> script(const detent::Cue<Arena>& cue);
    static std::string describe(const State& state, const Setup& setup);
    static const detent::Golden golden;
};

}  // namespace arena
