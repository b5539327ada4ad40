#pragma once

#include <detent/sim.hpp>

namespace detent::test {

/// Has every kind of input field, and a state that remembers what each seat's inputs did.
template <int Players>
struct ShooterOf {
    static constexpr std::string_view name = "shooter";
    static constexpr int max_players = Players;

    struct Setup {
        std::uint32_t ballast = 0;  ///< Bytes of state, which do not compress, to make a snapshot large.
        std::vector<std::uint8_t> level{};
        DETENT_FIELDS(Setup, ballast, level)
    };

    struct Input {
        std::int8_t move = 0;
        bool run = false;
        Sticky<std::uint16_t> aim{};
        Once<bool> shoot{};
        Once<FixedVector<std::uint16_t, 2>> orders{};
        DETENT_FIELDS(Input, move, run, aim, shoot, orders)
    };

    struct Fighter {
        std::uint32_t position = 0;
        std::uint32_t shots = 0;
        std::uint32_t joins = 0;
        std::uint32_t leaves = 0;
        std::uint16_t aim = 0;
        bool running = false;
        DETENT_FIELDS(Fighter, position, shots, joins, leaves, aim, running)
    };

    struct State {
        std::uint64_t digest = 0;  ///< Of everything so far.
        std::array<Fighter, Players> fighters{};
        std::vector<std::uint8_t> ballast;
        DETENT_FIELDS(State, digest, fighters, ballast)
    };

    enum Kind : std::uint32_t { shot, footstep };
    struct Event {
        std::uint16_t aim = 0;
    };

    static Status validate_setup(const Setup& setup) {
        if (setup.ballast > 1U << 24) return Error{"too much ballast"};
        return {};
    }

    static void start(State& state, const Setup& setup, std::uint64_t seed) {
        state.digest = seed + setup.level.size();
        state.ballast.resize(setup.ballast);
        Rng rng(seed);
        for (std::uint8_t& byte : state.ballast) byte = static_cast<std::uint8_t>(rng.next());
    }

    static void step(State& state, const Tick<ShooterOf>& tick) {
        for (std::uint32_t seat = 0; seat < Players; ++seat) {
            const Presence presence = tick.seats[seat].presence;
            if (presence == Presence::absent) continue;
            const Input& input = tick.seats[seat].input;
            Fighter& fighter = state.fighters[seat];
            fighter.joins += presence == Presence::joined ? 1 : 0;
            fighter.leaves += presence == Presence::left ? 1 : 0;
            fighter.position += static_cast<std::uint32_t>(input.move);
            fighter.aim = input.aim;
            fighter.running = input.run;
            if (input.shoot) tick.emit({shot, seat, fighter.shots++}, {input.aim});
            if (input.run) tick.emit({footstep, seat, tick.number}, {});
            state.digest = state.digest * 31 + fighter.position + fighter.aim + tick.number;
            for (const std::uint16_t order : *input.orders) state.digest = state.digest * 31 + order;
        }
    }
};

using Shooter = ShooterOf<16>;
using Crowd = ShooterOf<256>;

}  // namespace detent::test
