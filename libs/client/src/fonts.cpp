#include "fonts.hpp"

#include <algorithm>
#include <array>

// The font is part of the program, which then needs no file wherever it is installed.
asm(".pushsection .rodata\n"
    ".balign 8\n"
    "detent_font:\n"
    ".incbin \"" DETENT_FONT
    "\"\n"
    "detent_font_end:\n"
    ".balign 4\n"
    "detent_font_size:\n"
    ".int detent_font_end - detent_font\n"
    ".popsection");
extern "C" [[gnu::visibility("hidden")]] const char detent_font[];
extern "C" [[gnu::visibility("hidden")]] const int detent_font_size;

namespace detent {

void load_fonts() {
    // Latin, Greek and Cyrillic, dashes and quotes, and the mark that stands for any other character.
    static constexpr std::array<ImWchar, 11> ranges{0x20,   0x17F,  0x386,  0x3CE,  0x400, 0x45F,
                                                    0x2010, 0x2026, 0xFFFD, 0xFFFD, 0};
    for (const float size : {16.0F, 22.0F, 36.0F, 72.0F}) {
        ImFontConfig config;
        config.FontDataOwnedByAtlas = false;
        config.OversampleH = size < 30 ? 2 : 1;
        ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(detent_font), detent_font_size, size, &config,
                                                   ranges.data());
    }
}

ImFont* font_for(float pixels) {
    const ImVector<ImFont*>& fonts = ImGui::GetIO().Fonts->Fonts;
    return *std::find_if(fonts.begin(), fonts.end() - 1, [&](const ImFont* font) { return font->FontSize >= pixels; });
}

float screen_scale() {
    const ImVec2 pixels = ImGui::GetIO().DisplaySize;
    return std::max(std::min(pixels.x / 960, pixels.y / 720), 0.1F);
}

}  // namespace detent
