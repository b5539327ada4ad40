#pragma once

#include <detent/sim.hpp>

/// A header-only game whose setup switches on one of the bugs that no lint can be relied on to find.
struct Planted {
    static constexpr std::string_view name = "planted";
    static constexpr int max_players = 4;
    static constexpr detent::Golden golden{};

    enum class Bug : std::uint8_t {
        none,
        counter,
        rare_counter,
        memo,
        scratch_cache,
        nan,
        strict_validator,
        counter_in_start
    };
    static constexpr std::uint32_t bug_tick = 123;

    struct Setup {
        Bug bug = Bug::none;
        float speed = 0.1F;
        DETENT_FIELDS(Setup, bug, speed)
    };
    struct Input {
        std::int8_t move = 0;
        detent::Once<bool> jump;
        DETENT_FIELDS(Input, move, jump)
    };
    struct Velocity {
        float x = 0;
        float y = 0;
        DETENT_FIELDS(Velocity, x, y)
    };
    struct Player {
        std::uint32_t jumps = 0;
        Velocity velocity;
        DETENT_FIELDS(Player, jumps, velocity)
    };
    struct State {
        detent::Rng rng;
        std::array<Player, max_players> players{};
        std::uint32_t ticks = 0;
        float subnormal = 0;
        float third = 0;
        DETENT_FIELDS(State, rng, players, ticks, subnormal, third)
    };
    struct Event {
        std::uint32_t tick = 0;
    };
    struct Derived {
        float third = 0;
    };
    struct Scratch {
        float cache = 0;
    };

    static void derive(Derived& derived, const Setup& setup) { derived.third = setup.speed / 3; }

    static detent::Status validate_setup(const Setup& setup) {
        if (setup.speed > 0) return {};
        return detent::Error{"speed must be positive"};
    }

    static detent::Status validate_state(const State& state, const Setup& setup) {
        if (setup.bug == Bug::strict_validator && state.ticks > bug_tick) return detent::Error{"too old"};
        return {};
    }

    static void start(State& state, const Setup& setup, std::uint64_t seed) {
        state.rng = detent::Rng{seed};
        if (setup.bug == Bug::counter_in_start) state.players[3].jumps = ++hidden();
    }

    static void step(State& state, const detent::Tick<Planted>& tick) {
        for (std::uint32_t seat = 0; seat < max_players; ++seat) {
            Player& player = state.players[seat];
            const Input& input = tick.seats[seat].input;
            player.velocity.y += static_cast<float>(input.move) * tick.setup.speed * state.rng.unit();
            if (input.jump) tick.emit({.kind = 1, .source = seat, .counter = ++player.jumps}, {tick.number});
        }
        ++state.ticks;
        state.subnormal = tick.setup.speed * 1e-38F;
        state.third = tick.derived.third + tick.setup.speed / 3;
        if (tick.number >= bug_tick || tick.setup.bug == Bug::memo) misbehave(state, tick);
    }

    static void misbehave(State& state, const detent::Tick<Planted>& tick) {
        float& x = state.players[3].velocity.x;
        switch (tick.setup.bug) {
        case Bug::counter: x = static_cast<float>(++hidden()); break;
        case Bug::rare_counter: x += ++hidden() % 30 == 0 ? 1.0F : 0.0F; break;
        case Bug::memo:
            // "The latest tick so far" is right only while one match has the process to itself.
            hidden() = std::max(hidden(), tick.number);
            x = static_cast<float>(hidden());
            break;
        case Bug::scratch_cache:
            if (tick.scratch.cache == 0) tick.scratch.cache = detent::Rng{state.rng}.unit();
            x = tick.scratch.cache;
            break;
        case Bug::nan: x /= state.players[0].velocity.x; break;
        default: break;
        }
    }

    static std::uint32_t& hidden() {
        static std::uint32_t value = 0;  // detent-lint: allow(mutable-global) this is the planted bug
        return value;
    }
};
