// The game's server if the first argument is an option, and otherwise its tool.

#include "dice.hpp"

#include <detent/server_main.hpp>
#include <detent/tool_main.hpp>

int main(int argc, char** argv) {
    const bool serves = argc > 1 && argv[1][0] == '-';
    return (serves ? detent::server_main : detent::tool_main)(detent::game<Dice>(), argc, argv, {});
}
