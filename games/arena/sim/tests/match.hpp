#pragma once

#include <arena/arena.hpp>

namespace arena::testing {

/// A level drawn in text, where '#' is a wall. It has one spawn and one box of ammunition, both in the first open tile.
inline Level drawn_level(std::initializer_list<std::string_view> rows) {
    Level level{
        "drawn", static_cast<std::int32_t>(rows.begin()->size()), static_cast<std::int32_t>(rows.size()), {}, {}, {}};
    for (const std::string_view row : rows) {
        for (const char tile : row) level.walls.push_back(tile == '#' ? 1 : 0);
    }
    const auto first = static_cast<std::int32_t>(std::ranges::find(level.walls, 0) - level.walls.begin());
    level.spawns.push_back({{first % level.width, first / level.width}});
    level.pickups.push_back({level.spawns[0].cell});
    return level;
}

/// 24 by 9 tiles, with a wall across the lower rows at x = 12.
inline Level room() {
    constexpr std::string_view open = "........................";
    constexpr std::string_view split = "............#...........";
    return drawn_level({open, open, open, open, open, split, split, split, split});
}

/// Steps the game directly, so that a test can arrange the state.
struct Match {
    explicit Match(Setup chosen, std::uint64_t seed = 1) : setup(std::move(chosen)) {
        Arena::derive(layout, setup);
        Arena::start(state, setup, seed);
    }

    void run(int ticks = 1) {
        for (int i = 0; i < ticks; ++i) {
            Arena::step(state, {tick++, setup, seats, layout, scratch, listening ? &log : nullptr});
            for (detent::Seat<Input>& seat : seats) {
                seat.input.dash = {};
                seat.input.command = {};
            }
        }
    }

    [[nodiscard]] int count(Event::Kind kind) const {
        return static_cast<int>(
            std::ranges::count(log.keys(), static_cast<std::uint32_t>(kind), &detent::EventKey::kind));
    }

    Body& body(int seat) { return state.players[seat].body; }
    Input& input(int seat) { return seats[seat].input; }

    void command(int seat, Command command) {
        input(seat).command = command;
        run();
    }

    /// Puts a fully loaded weapon in the player's hand.
    void arm(int seat, Item item) {
        Inventory& inventory = body(seat).inventory;
        const WeaponRules& rules = setup.rules.weapon(item);
        if (inventory.weapons.push_back({item, rules.magazine, rules.spare}))
            inventory.selected = inventory.weapons.size() - 1;
    }

    void shoot_once(int seat) {
        input(seat).fire = true;
        run();
        input(seat).fire = false;
    }

    Setup setup;
    Layout layout;
    State state;
    Arena::Scratch scratch;
    std::array<detent::Seat<Input>, seat_count> seats{};
    detent::EventLog log;
    bool listening = true;
    std::uint32_t tick = 0;
};

inline Rules without_bots() {
    Rules rules;
    rules.match.bots = 0;
    rules.match.warmup_time = 0;
    rules.player.shield_time = 0;
    return rules;
}

/// A round in play, with a person standing at each of these places and aiming along the x axis.
inline Match people_at(std::initializer_list<Vec2> places, const Rules& rules = without_bots(), Level level = room()) {
    Match match({std::move(level), rules});
    for (std::size_t seat = 0; seat < places.size(); ++seat) match.seats[seat].presence = detent::Presence::present;
    match.run();
    int seat = 0;
    for (const Vec2 place : places) {
        match.body(seat).position = place;
        match.body(seat++).velocity = {};
    }
    match.log.clear();
    return match;
}

}  // namespace arena::testing
