#include "strategy.hpp"

#include <algorithm>

namespace {

using detent::Vec2;
using State = Strategy::State;

constexpr float speed = 0.25F;
constexpr std::uint32_t soldier_price = 2;

Vec2 scatter(detent::Rng& rng, float radius) {
    const auto heading = detent::Angle::from_turns(rng.unit());
    return direction(heading) * rng.between(0.0F, radius);
}

void enlist(State& state, std::uint8_t side) {
    const Vec2 post = scatter(state.rng, 30);
    const detent::Handle soldier =
        state.soldiers.insert({.position = state.sides[side].home + post, .post = post, .side = side, .health = 100});
    DETENT_ASSERT(soldier, "the setup allows no more soldiers than the pool holds");
}

void obey(Strategy::Side& side, const Strategy::Order& order) {
    using enum Strategy::Order::Kind;
    const Vec2 place{static_cast<float>(order.x), static_cast<float>(order.y)};
    if (order.kind == mine) side.mine = place;
    if (order.kind == hunt) side.prey = order.prey;
    if (order.kind == march) {
        side.rally = place;
        side.prey = {};
    }
}

void haul(State& state) {
    for (Strategy::Worker& worker : state.workers) {
        Strategy::Side& side = state.sides[worker.side];
        const Vec2 goal = worker.loaded ? side.home : side.mine;
        worker.position = move_towards(worker.position, goal, speed);
        if (worker.position != goal) continue;
        if (worker.loaded) ++side.gold;
        worker.loaded = !worker.loaded;
    }
}

void march(State& state) {
    for (Strategy::Side& side : state.sides) {
        if (const Strategy::Soldier* prey = state.soldiers.find(side.prey)) side.rally = prey->position;
    }
    for (Strategy::Soldier& soldier : state.soldiers)
        soldier.position = move_towards(soldier.position, state.sides[soldier.side].rally + soldier.post, speed);
}

void fight(State& state, Strategy::Scratch& scratch) {
    const auto sides_on = [&scratch](Vec2 position) -> std::uint8_t& {
        const auto square = [](float along) { return detent::saturate_cast<std::uint8_t>(along + 128) / 4U; };
        return scratch.sides_on[square(position.y)][square(position.x)];
    };
    scratch = {};
    for (const Strategy::Soldier& soldier : state.soldiers) sides_on(soldier.position) |= 1U << soldier.side;
    for (Strategy::Soldier& soldier : state.soldiers) {
        if (sides_on(soldier.position) != 1U << soldier.side) --soldier.health;
    }
    state.soldiers.erase_if([](const Strategy::Soldier& soldier) { return soldier.health == 0; });
}

void recruit(State& state, std::uint8_t side, std::uint32_t most) {
    for (std::uint32_t& gold = state.sides[side].gold; gold >= soldier_price && state.soldiers.size() < most;) {
        gold -= soldier_price;
        enlist(state, side);
    }
}

}  // namespace

void Strategy::start(State& state, const Setup& setup, std::uint64_t seed) {
    state.rng = detent::Rng{seed};
    detent::Angle bearing;
    for (Side& side : state.sides) {
        side.home = direction(bearing) * 90;
        side.mine = direction(bearing) * 70;
        side.rally = side.home;
        bearing = bearing + detent::Angle::from_turns(1.0F / max_players);
    }
    for (std::uint32_t unit = 0; unit < setup.units; ++unit) {
        const auto side = static_cast<std::uint8_t>(unit % max_players);
        state.workers.push_back({.position = state.sides[side].home + scatter(state.rng, 30), .side = side});
        enlist(state, side);
    }
}

void Strategy::step(State& state, const detent::Tick<Strategy>& tick) {
    tick.stage("orders");
    for (std::uint32_t seat = 0; seat < max_players; ++seat) {
        if (const auto& order = tick.seats[seat].input.order) obey(state.sides[seat], *order);
    }
    tick.stage("movement");
    haul(state);
    march(state);
    tick.stage("combat");
    fight(state, tick.scratch);
    recruit(state, tick.number % max_players, tick.setup.units);
}

detent::Status Strategy::validate_setup(const Setup& setup) {
    if (setup.units > max_units) return detent::Error{"there are more than " + std::to_string(max_units) + " units"};
    return {};
}

detent::Status Strategy::validate_state(const State& state, const Setup& /*setup*/) {
    const auto sideless = [](const auto& unit) { return unit.side >= max_players; };
    if (std::ranges::any_of(state.workers, sideless) || std::ranges::any_of(state.soldiers, sideless))
        return detent::Error{"a unit is on a side that does not exist"};
    return {};
}

std::string Strategy::describe(const State& state, const Setup& /*setup*/) {
    return std::to_string(state.soldiers.size()) + " soldiers live, and side 0 has " +
           std::to_string(state.sides[0].gold) + " gold";
}
