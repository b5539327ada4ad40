#include <arena/systems.hpp>

namespace arena {

void Arena::derive(Layout& layout, const Setup& setup) { layout = lay_out(setup.level); }

void Arena::start(State& state, const Setup& setup, std::uint64_t seed) {
    state.rng = detent::Rng(seed);
    begin_round(state, setup.rules.match);
}

void Arena::step(State& state, const detent::Tick<Arena>& tick) {
    World world(state, tick);
    tick.stage("seating");
    seat_players(world);
    tick.stage("round");
    run_round(world);
    tick.stage("respawning");
    respawn_players(world);
    world.crowd.rebuild(state);
    tick.stage("bots and input");
    gather_inputs(world);
    tick.stage("movement");
    move_players(world);
    tick.stage("inventory");
    use_inventories(world);
    tick.stage("pickups");
    collect_pickups(world);
    tick.stage("weapons");
    fire_weapons(world);
    tick.stage("projectiles");
    fly_projectiles(world);
    tick.stage("deaths");
    bury_the_dead(world);
}

}  // namespace arena
