#pragma once

#include <imgui.h>

namespace detent {

/// Adds the built-in font to the current ImGui context, at several sizes.
void load_fonts();

/// The size that looks best at this many pixels high.
[[nodiscard]] ImFont* font_for(float pixels);

/// Pixels to a screen unit, in the current ImGui frame.
[[nodiscard]] float screen_scale();

}  // namespace detent
