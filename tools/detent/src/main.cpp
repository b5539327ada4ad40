#include "commands.hpp"

int main(int argc, char** argv) {
    detent::CommandLine line(
        "detent", "Creates a game, and reads any game's replays, snapshots and desync reports without its code.",
        "detent new my-game\n  detent info match.replay");
    detent::command::add_new_command(line);
    detent::command::add_info_command(line);
    detent::command::add_dump_command(line);
    detent::command::add_diff_command(line);
    return line.run(argc, argv);
}
