#include <arena/systems.hpp>

namespace arena {
namespace {

Team smaller_team(const State& state) {
    int red_lead = 0;
    for (const Player& player : state.players) {
        if (player.team != Team::none) red_lead += player.team == Team::red ? 1 : -1;
    }
    return red_lead > 0 ? Team::blue : Team::red;
}

}  // namespace

void enrol(State& state, int seat, Control control) {
    Player& player = state.players[seat];
    player = {};
    player.control = control;
    if (player.seated() && state.round.teams) player.team = smaller_team(state);
    // Their kills would go to whoever has the seat next.
    state.projectiles.erase_if([&](const Projectile& projectile) { return projectile.owner == seat; });
}

void seat_players(World& world) {
    for (int seat = 0; seat < seat_count; ++seat) {
        const Control unclaimed = seat < world.rules.match.bots ? Control::bot : Control::none;
        const Control control = world.tick.seats[seat].occupied() ? Control::person : unclaimed;
        if (control != world.state.players[seat].control) enrol(world.state, seat, control);
    }
}

}  // namespace arena
