#pragma once
#include <detent/sim.hpp>

/// Players skate round a rink, and race each other to a coin.
struct Game {
    static constexpr std::string_view name = "starter";
    static constexpr int max_players = 8;
    static constexpr detent::Golden golden{0x464105db58e3a0c4, "coin.x ends at -0.2071904"};

    struct Setup {  // Fixed for a match.
        float rink_radius = 9, thrust = 0.012F;
        DETENT_FIELDS(Setup, rink_radius, thrust)
    };
    struct Input {  // Integers only, and any value may arrive.
        std::int8_t x = 0, y = 0;
        DETENT_FIELDS(Input, x, y)
    };
    struct Player {
        detent::Vec2 position, velocity;
        std::uint32_t coins = 0;
        bool playing = false;
        DETENT_FIELDS(Player, position, velocity, coins, playing)
    };
    struct State {  // All that changes: hashed, saved and rolled back.
        detent::Rng rng;
        detent::Vec2 coin{0, -4};
        std::array<Player, max_players> players{};
        DETENT_FIELDS(State, rng, coin, players)
    };
    using Event = detent::Vec2;  // For the client: where a coin was taken.

    static void start(State& state, const Setup& setup, std::uint64_t seed);
    static void step(State& state, const detent::Tick<Game>& tick);
};
