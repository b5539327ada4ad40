#pragma once

#include <detent/sim.hpp>

/// The server's test game: four sliders, and as much incompressible state as a test asks for.
struct Drift {
    static constexpr std::string_view name = "drift";
    static constexpr int max_players = 4;

    struct Setup {
        std::uint32_t ballast = 0;
        DETENT_FIELDS(Setup, ballast)
    };
    struct Input {
        std::int8_t move = 0;
        detent::Sticky<std::uint16_t> aim;
        DETENT_FIELDS(Input, move, aim)
    };
    struct State {
        detent::Rng rng;
        std::uint32_t ticks = 0;
        std::uint32_t joins = 0;
        std::array<std::int64_t, max_players> x{};
        std::vector<std::uint8_t> ballast;
        DETENT_FIELDS(State, rng, ticks, joins, x, ballast)
    };

    static void start(State& state, const Setup& setup, std::uint64_t seed) {
        state.rng = detent::Rng(seed);
        state.ballast.resize(setup.ballast);
        for (std::uint8_t& byte : state.ballast) byte = static_cast<std::uint8_t>(state.rng.next());
    }

    static void step(State& state, const detent::Tick<Drift>& tick) {
        ++state.ticks;
        for (int seat = 0; seat < max_players; ++seat) {
            const auto& [presence, input] = tick.seats[seat];
            state.joins += presence == detent::Presence::joined ? 1 : 0;
            state.x[seat] += input.move + *input.aim + state.rng.between(0, 1);
        }
    }

    static std::string describe(const State& state, const Setup& /*setup*/) {
        return std::to_string(state.ticks) + " ticks, " + std::to_string(state.joins) + " joins";
    }
};
