#pragma once

#include <detent/sim.hpp>

/// Workers carry gold home, gold buys soldiers, and soldiers wear down the enemies that share their ground. A player
/// only gives an order now and then, so the input is nearly always empty and the state is huge.
struct Strategy {
    static constexpr std::string_view name = "strategy";
    static constexpr int max_players = 8;
    static constexpr detent::Golden golden{0x0fce8af8ff904895, "1000 soldiers live, and side 0 has 395 gold"};
    static constexpr std::uint32_t max_units = 100'000;

    struct Setup {
        std::uint32_t units = 10'000;  ///< This many workers, and at most this many soldiers.
        DETENT_FIELDS(Setup, units)
    };

    struct Order {
        enum class Kind : std::uint8_t { march, mine, hunt };
        Kind kind = Kind::march;
        std::int8_t x = 0, y = 0;  ///< Where to march or to mine. Every value is on the map.
        detent::Handle prey;       ///< Whom to hunt.
        DETENT_FIELDS(Order, kind, x, y, prey)
    };
    struct Input {
        detent::Once<Order> order;
        DETENT_FIELDS(Input, order)
    };

    struct Side {
        detent::Vec2 home, mine, rally;
        detent::Handle prey;
        std::uint32_t gold = 0;
        DETENT_FIELDS(Side, home, mine, rally, prey, gold)
    };
    struct Worker {
        detent::Vec2 position;
        std::uint8_t side = 0;
        bool loaded = false;
        DETENT_FIELDS(Worker, position, side, loaded)
    };
    struct Soldier {
        detent::Vec2 position;
        detent::Vec2 post;  ///< Its place in the formation, from the rally point.
        std::uint8_t side = 0;
        std::uint8_t health = 0;
        DETENT_FIELDS(Soldier, position, post, side, health)
    };
    struct State {
        detent::Rng rng;
        std::array<Side, max_players> sides{};
        std::vector<Worker> workers;
        detent::Pool<Soldier, max_units> soldiers;
        DETENT_FIELDS(State, rng, sides, workers, soldiers)
    };

    /// For each square of the map, a bit for each side that has a soldier on it.
    struct Scratch {
        std::array<std::array<std::uint8_t, 64>, 64> sides_on{};
    };

    static void start(State& state, const Setup& setup, std::uint64_t seed);
    static void step(State& state, const detent::Tick<Strategy>& tick);

    static detent::Status validate_setup(const Setup& setup);
    static detent::Status validate_state(const State& state, const Setup& setup);
    static Setup golden_setup() { return {.units = 1000}; }
    static std::string describe(const State& state, const Setup& setup);
};
