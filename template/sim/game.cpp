#include "game.hpp"

void Game::start(State& state, const Setup& /*setup*/, std::uint64_t seed) { state.rng = detent::Rng{seed}; }

void Game::step(State& state, const detent::Tick<Game>& tick) {
    for (std::uint32_t seat = 0; seat < max_players; ++seat) {
        Player& player = state.players[seat];
        if (tick.seats[seat].presence == detent::Presence::joined) player = {};
        player.playing = tick.seats[seat].occupied();
        if (!player.playing) continue;

        const Input& input = tick.seats[seat].input;
        const detent::Vec2 push{static_cast<float>(input.x), static_cast<float>(input.y)};
        player.velocity = player.velocity * 0.95F + normalize(push) * tick.setup.thrust;
        player.position = clamp_length(player.position + player.velocity, tick.setup.rink_radius);

        if (distance(player.position, state.coin) > 1) continue;
        tick.emit({.source = seat, .counter = ++player.coins}, state.coin);
        const float reach = tick.setup.rink_radius * state.rng.between(0.3F, 1.0F);
        state.coin = direction(detent::Angle::from_turns(state.rng.unit())) * reach;
    }
}
