#include "game.hpp"

#include <detent/test_match.hpp>

int main() {
    detent::TestMatch<Game> match;
    match.state().coin = {3, 0};
    match.set_input(0, {.x = 1});

    match.step(30);
    DETENT_ASSERT(match.state().players[0].coins == 1, "skating into the coin takes it");

    match.step(600);
    DETENT_ASSERT(match.state().players[0].position.x <= match.setup().rink_radius, "nobody leaves the rink");
}
