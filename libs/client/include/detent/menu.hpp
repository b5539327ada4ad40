#pragma once

// Rows for ClientConfig::match_menu. Each returns true when the player has changed its value.

#include <span>
#include <string>

namespace detent {

/// A value that is none of the choices is shown until the player picks one.
bool menu_choice(const char* label, std::string& value, std::span<const std::string> choices);

/// True only once the player lets go.
bool menu_slider(const char* label, int& value, int least, int most);

}  // namespace detent
