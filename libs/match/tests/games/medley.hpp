#pragma once

#include <detent/sim.hpp>

#include <chrono>

namespace detent::test {

/// A game with a field of every type, for the tests of replays and desyncs. The files in ../formats are of
/// Medley<0>, so its fields and results must stay as they are. Medley<1> is the same game after a rule change.
template <int Rules>
struct Medley {
    static constexpr std::string_view name = "medley";
    static constexpr int max_players = 3;
    /// The first on which the two sets of rules differ. It is past the fingerprint's run.
    static constexpr std::uint32_t changed_tick = 700;

    enum class Weather : std::uint8_t { clear, rain };

    struct Setup {
        float drag = 0.5F;
        std::uint32_t ballast = 0;  ///< Bytes of state that do not compress.
        bool leaky = false;         ///< The step depends on what it left in its Scratch.
        DETENT_FIELDS(Setup, drag, ballast, leaky)
    };
    struct Input {
        std::int8_t push = 0;
        Sticky<std::uint16_t> aim;
        Once<FixedVector<std::int16_t, 3>> orders;
        DETENT_FIELDS(Input, push, aim, orders)
    };
    struct Body {
        Vec2 position;
        std::int16_t health = 100;
        bool alive = false;
        DETENT_FIELDS(Body, position, health, alive)
    };
    struct State {
        Rng rng;
        bool flag = false;
        Weather weather = Weather::rain;
        std::int8_t tiny = -3;
        std::uint32_t orders = 0;
        std::int64_t score = 0;
        double wind = 0.1;
        Angle heading;
        std::chrono::duration<std::int32_t> age{};
        std::array<Body, max_players> bodies{};
        std::optional<float> target;
        std::string motto;
        FixedString<8> tag;
        FixedVector<std::uint16_t, 4> slots;
        SortedMap<std::int32_t, std::uint8_t, 4> owners;
        Pool<Body, 4> ghosts;
        std::vector<std::uint8_t> ballast;
        std::uint16_t last_aim = 0;  ///< Each tick overwrites it.
        DETENT_FIELDS(State, rng, flag, weather, tiny, orders, score, wind, heading, age, bodies, target, motto, tag,
                      slots, owners, ghosts, ballast, last_aim)
    };
    struct Scratch {
        std::uint32_t calls = 0;
    };
    struct Event {
        std::int16_t order = 0;
    };

    static Status validate_setup(const Setup& setup) {
        if (setup.ballast > 1U << 20) return Error{"the ballast is over 1 MiB"};
        return {};
    }

    static void start(State& state, const Setup& setup, std::uint64_t seed) {
        state.rng = Rng(seed);
        state.target = 2.5F;
        state.motto = "caf\xC3\xA9 \"\x1B[2J\xC2\x9B\xFF";
        state.tag = FixedString<8>::truncated("tag");
        static_cast<void>(state.slots.push_back(7));
        static_cast<void>(state.owners.insert_or_assign(4, std::uint8_t{2}));
        static_cast<void>(state.ghosts.insert({}));
        state.ballast.resize(setup.ballast + 2);
        for (std::uint8_t& byte : state.ballast) byte = static_cast<std::uint8_t>(state.rng.next());
    }

    static void step(State& state, const Tick<Medley>& tick) {
        state.last_aim = *tick.seats[0].input.aim;
        tick.stage("movement");
        for (int seat = 0; seat < max_players; ++seat) {
            Body& body = state.bodies[seat];
            if (tick.seats[seat].presence == Presence::joined) body.alive = true;
            body.position.x += tick.setup.drag * static_cast<float>(tick.seats[seat].input.push);
        }
        tick.stage("weather");
        state.wind += static_cast<double>(state.rng.unit());
        if (Rules == 1 && tick.number == changed_tick) state.bodies[1].position.y += 0x1p-149F;
        tick.stage("orders");
        for (const Seat<Input>& seat : tick.seats) {
            for (const std::int16_t order : *seat.input.orders) {
                state.score ^= order;
                tick.emit({0, 0, state.orders++}, {order});
            }
        }
        if (tick.setup.leaky && tick.number == changed_tick) state.orders += tick.scratch.calls;
        ++tick.scratch.calls;
    }
};

}  // namespace detent::test
