#pragma once

#include <detent/sim.hpp>

struct Race {
    static constexpr std::string_view name = "race";
    static constexpr int max_players = 4;

    struct Setup {
        float speed = 0.1F;
        float finish = 5;
        DETENT_FIELDS(Setup, speed, finish)
    };
    struct Input {
        bool run = false;
        DETENT_FIELDS(Input, run)
    };
    struct State {
        std::array<float, max_players> x{};
        DETENT_FIELDS(State, x)
    };
    struct Event {
        std::uint32_t finisher = 0;
    };

    static void start(State& /*state*/, const Setup& /*setup*/, std::uint64_t /*seed*/) {}

    static void step(State& state, const detent::Tick<Race>& tick) {
        for (std::uint32_t seat = 0; seat < max_players; ++seat) {
            if (!tick.seats[seat].input.run || state.x[seat] >= tick.setup.finish) continue;
            state.x[seat] += tick.setup.speed;
            if (state.x[seat] >= tick.setup.finish) tick.emit({.source = seat}, {seat});
        }
    }
};
