#pragma once

#include "stage.hpp"

namespace arena {

/// `to_pointer` leads from the player to the mouse. A gamepad whose right stick is at rest keeps `last_aim`.
[[nodiscard]] Input input_from(const detent::Controls& controls, Vec2 to_pointer, Angle last_aim);

[[nodiscard]] std::vector<std::pair<std::string, std::string>> describe_controls();

}  // namespace arena
