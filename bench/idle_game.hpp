#pragma once

#include <detent/sim.hpp>

namespace detent::bench {

/// 64 KiB of state and an empty step, so that a frame's time is all the netcode's.
struct Idle {
    static constexpr std::string_view name = "idle";
    static constexpr int max_players = 8;

    struct Setup {
        DETENT_FIELDS(Setup)
    };
    struct Input {
        std::int8_t move_x = 0;
        std::int8_t move_y = 0;
        std::uint16_t buttons = 0;
        Sticky<std::uint16_t> aim;
        bool fire = false;
        Once<bool> dash;
        DETENT_FIELDS(Input, move_x, move_y, buttons, aim, fire, dash)
    };
    struct State {
        std::array<std::uint32_t, 16384> words{};
        DETENT_FIELDS(State, words)
    };

    static void start(State& state, const Setup& /*setup*/, std::uint64_t seed) {
        Rng rng(seed);
        for (std::uint32_t& word : state.words) word = rng.next();
    }
    static void step(State& /*state*/, const Tick<Idle>& /*tick*/) {}
};

}  // namespace detent::bench
