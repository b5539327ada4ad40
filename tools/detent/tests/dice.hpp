#pragma once

#include <detent/sim.hpp>

/// A game with a real platform bug. On x86, GCC evaluates a call's arguments from the right, and Clang from the left.
struct Dice {
    static constexpr std::string_view name = "dice";
    static constexpr int max_players = 2;
    /// Past the fingerprint's run, which would otherwise turn the client away.
    static constexpr std::uint32_t ticks_before_a_roll = 70;

    struct Setup {
        DETENT_FIELDS(Setup)
    };
    struct Input {
        std::int8_t move = 0;
        DETENT_FIELDS(Input, move)
    };
    struct Player {
        std::int32_t x = 0;
        std::uint32_t ticks = 0;
        float damage = 0;
        DETENT_FIELDS(Player, x, ticks, damage)
    };
    struct State {
        detent::Rng rng;
        std::array<Player, max_players> players{};
        DETENT_FIELDS(State, rng, players)
    };

    static float damage(float attack, float defence) { return 10 * attack - defence; }

    static void start(State& state, const Setup& /*setup*/, std::uint64_t seed) { state.rng = detent::Rng(seed); }

    static void step(State& state, const detent::Tick<Dice>& tick) {
        Player& player = state.players[0];
        tick.stage("movement");
        player.x = (player.x + tick.seats[0].input.move) % 1000;
        // Counting moves means that the client is already playing, however slowly it started.
        if (player.ticks > 0 || tick.seats[0].input.move != 0) ++player.ticks;
        tick.stage("combat");
        if (player.ticks == ticks_before_a_roll) {
            // detent-lint: allow(eval-order) this is the bug that the test must find
            player.damage = damage(state.rng.unit(), state.rng.unit());
        }
        tick.stage("weather");
        static_cast<void>(state.rng.next());
    }
};
