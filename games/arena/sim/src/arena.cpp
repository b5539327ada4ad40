#include <arena/systems.hpp>

namespace arena {

void Arena::derive(Layout& layout, const Setup& setup) { layout = lay_out(setup.level); }

void Arena::start(State& state, const Setup& setup, std::uint64_t seed) {
    state.rng = detent::Rng(seed);
    begin_round(state, setup.rules.match);
}

void Arena::step(State& state, const detent::Tick<Arena>& tick) {
    World world(state, tick);
    seat_players(world);
    run_round(world);
    respawn_players(world);
    world.crowd.rebuild(state);
    gather_inputs(world);
    move_players(world);
    use_inventories(world);
    collect_pickups(world);
    fire_weapons(world);
    fly_projectiles(world);
    bury_the_dead(world);
}

}  // namespace arena
