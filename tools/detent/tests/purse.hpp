#pragma once

#include <detent/sim.hpp>

namespace detent::test {

struct FirstPurseState {
    std::uint32_t coins = 0;
    std::int32_t debt = 0;
    DETENT_FIELDS(FirstPurseState, coins, debt)
};

struct SecondPurseState {
    bool open = false;
    std::uint32_t coins = 0;
    DETENT_FIELDS(SecondPurseState, open, coins)
};

/// Two versions of a game that differ only in their State's fields.
template <int Version>
struct Purse {
    static constexpr std::string_view name = "purse";
    static constexpr int max_players = 2;

    struct Setup {
        std::uint32_t wage = 1;  ///< Paid on tick 100, spent on tick 200 and paid again on tick 700.
        DETENT_FIELDS(Setup, wage)
    };
    struct Input {
        std::uint8_t tip = 0;
        DETENT_FIELDS(Input, tip)
    };
    using State = std::conditional_t<Version == 1, FirstPurseState, SecondPurseState>;

    static void start(State& /*state*/, const Setup& /*setup*/, std::uint64_t /*seed*/) {}

    static void step(State& state, const Tick<Purse>& tick) {
        if (tick.number == 100 || tick.number == 700) state.coins += tick.setup.wage;
        if (tick.number == 200) state.coins = 0;
    }
};

}  // namespace detent::test
