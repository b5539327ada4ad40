#pragma once

#include <detent/command_line.hpp>

namespace detent::command {

void add_new_command(Command parent);
void add_info_command(Command parent);
void add_dump_command(Command parent);
void add_diff_command(Command parent);

}  // namespace detent::command
