#pragma once

#include <detent/sim.hpp>

namespace detent::test {

/// Has the largest input that a game may have, with lanes of every width, at an unusual tick rate.
struct Bulky {
    static constexpr std::string_view name = "bulky";
    static constexpr int max_players = 4;
    static constexpr int ticks_per_second = 20;

    struct Setup {
        DETENT_FIELDS(Setup)
    };

    struct Input {
        std::int64_t wide = -5;
        Sticky<std::uint32_t> cursor;
        FixedVector<FixedVector<std::int16_t, 2>, 2> nested;
        Once<FixedString<8>> chat;
        std::array<std::uint8_t, 980> keys{};
        DETENT_FIELDS(Input, wide, cursor, nested, chat, keys)
    };

    struct State {
        std::uint64_t digest = 0;
        DETENT_FIELDS(State, digest)
    };

    static void start(State& state, const Setup& /*setup*/, std::uint64_t seed) { state.digest = seed; }

    static void step(State& state, const Tick<Bulky>& tick) {
        for (const Seat<Input>& seat : tick.seats) state.digest = state.digest * 31 + hash(seat.input);
    }
};

}  // namespace detent::test
