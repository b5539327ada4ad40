#include "commands.hpp"

int main(int argc, char** argv) {
    detent::CommandLine line("detent",
                             "Reads any Detent game's replays, snapshots and desync reports, without its code.",
                             "detent info match.replay");
    detent::command::add_info_command(line);
    detent::command::add_dump_command(line);
    detent::command::add_diff_command(line);
    return line.run(argc, argv);
}
