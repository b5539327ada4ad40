#pragma once

#include <string>

namespace arena {

/// Asks a window to close, as a window manager does for its close button. Debian 12's xdotool can only destroy one.
[[nodiscard]] bool close_window(const std::string& display_name, unsigned long window);

}  // namespace arena
