#include "menus.hpp"

#include "fonts.hpp"

#include <detent/files.hpp>
#include <detent/menu.hpp>

#include <fmt/core.h>
#include <imgui_stdlib.h>

namespace detent {
namespace {

constexpr Colour menu_ink = rgb(0xE8EDF7);
constexpr Colour menu_dim_ink = rgb(0x93A0BA);
constexpr Colour menu_accent = rgb(0x2F7DE1);
constexpr Colour menu_field = rgb(0x232D42);
constexpr Colour menu_shade = rgb(0x070A12);
constexpr float panel_width = 440;

ImVec4 im_colour(Colour colour) { return {colour.red, colour.green, colour.blue, colour.alpha}; }

void set_colours(ImGuiStyle& style) {
    const auto set = [&](std::initializer_list<ImGuiCol> parts, Colour colour) {
        for (const ImGuiCol part : parts) style.Colors[part] = im_colour(colour);
    };
    set({ImGuiCol_Text, ImGuiCol_NavHighlight}, menu_ink);
    set({ImGuiCol_TextDisabled}, menu_dim_ink);
    set({ImGuiCol_WindowBg}, rgb(0x111726).faded(0.96F));
    set({ImGuiCol_PopupBg}, rgb(0x1A2236));
    set({ImGuiCol_FrameBg, ImGuiCol_Header, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive}, menu_field);
    set({ImGuiCol_Button, ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive},
        rgb(0x33415F));
    set({ImGuiCol_ButtonActive, ImGuiCol_HeaderHovered, ImGuiCol_SliderGrab}, menu_accent);
    set({ImGuiCol_ButtonHovered, ImGuiCol_CheckMark, ImGuiCol_PlotLines}, rgb(0x4E9BFF));
}

void push_font(float height) {
    const float pixels = height * screen_scale();
    ImFont* font = font_for(pixels);
    ImGui::GetIO().FontGlobalScale = pixels / font->FontSize;
    ImGui::PushFont(font);
}

/// A fixed window in the middle, for as long as this lives. `pivot` 0 puts its top at `y`, and 0.5 its middle.
class Panel {
public:
    Panel(const char* id, const Canvas& canvas, float y, float pivot) : outer_scale_(ImGui::GetIO().FontGlobalScale) {
        const float scale = screen_scale();
        push_font(18);
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {22 * scale, 20 * scale});
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {10 * scale, 6 * scale});
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8 * scale, 8 * scale});
        ImGui::SetNextWindowPos({canvas.size().x / 2 * scale, y * scale}, ImGuiCond_Always, {0.5F, pivot});
        ImGui::SetNextWindowSize({panel_width * scale, 0});
        ImGui::Begin(id, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    }
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
    ~Panel() {
        ImGui::End();
        ImGui::PopStyleVar(3);
        ImGui::GetIO().FontGlobalScale = outer_scale_;
        ImGui::PopFont();
    }

private:
    float outer_scale_;
};

/// Writes the label, and gives the rest of the row to the next widget. Returns that widget's hidden name.
std::string row(const char* label) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("%s", label);
    ImGui::SameLine(120 * screen_scale());
    ImGui::SetNextItemWidth(-1);
    return std::string("##") + label;
}

bool wide_button(const char* label) { return ImGui::Button(label, {-1, 38 * screen_scale()}); }

bool main_button(const char* label) {
    ImGui::PushStyleColor(ImGuiCol_Button, im_colour(menu_accent));
    const bool clicked = wide_button(label);
    ImGui::PopStyleColor();
    ImGui::SetItemDefaultFocus();
    return clicked;
}

void wrapped_text(Colour colour, const std::string& text) {
    ImGui::PushStyleColor(ImGuiCol_Text, im_colour(colour));
    ImGui::TextWrapped("%s", text.c_str());
    ImGui::PopStyleColor();
}

bool join_section(MenuState& state) {
    const bool entered =
        ImGui::InputTextWithHint(row("Invite").c_str(), "Paste it here", &state.invite,
                                 ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    if (ImGui::Button("Paste")) {
        const char* pasted = ImGui::GetClipboardText();
        state.invite = pasted != nullptr ? pasted : "";
    }
    ImGui::SameLine(120 * screen_scale());
    ImGui::Checkbox("Only watch", &state.spectate);
    ImGui::SameLine(0, 16 * screen_scale());
    return ImGui::Button("Join", {-1, 0}) || entered;
}

bool replay_section(MenuState& state) {
    std::vector<std::string> names;
    names.reserve(state.replays.size());
    for (const std::string& path : state.replays) names.push_back(printable_path(std::filesystem::path(path).stem()));
    ImGui::Separator();
    const bool watch = ImGui::Button("Replay");
    ImGui::SameLine(120 * screen_scale());
    ImGui::SetNextItemWidth(-1);
    state.chosen_replay = choose_text("##replay", names, state.chosen_replay).value_or(state.chosen_replay);
    return watch;
}

}  // namespace

std::optional<std::size_t> choose_text(const char* id, std::span<const std::string> texts, std::size_t chosen) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const ImVec4 clip{at.x, at.y, at.x + ImGui::CalcItemWidth() - ImGui::GetFrameHeight(),
                      at.y + ImGui::GetFrameHeight()};
    std::optional<std::size_t> picked;
    if (ImGui::BeginCombo(id, "")) {
        for (std::size_t i = 0; i < texts.size(); ++i) {
            if (texts[i].empty()) continue;
            if (ImGui::Selectable(fmt::format("##{}", i).c_str(), i == chosen)) picked = i;
            ImGui::SameLine(0, 0);
            ImGui::TextUnformatted(texts[i].c_str());
        }
        ImGui::EndCombo();
    }
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, {at.x + padding.x, at.y + padding.y},
                                        ImGui::GetColorU32(ImGuiCol_Text), texts[chosen].c_str(), nullptr, 0, &clip);
    return picked;
}

MenuStyle::MenuStyle() {
    ImGuiStyle& style = ImGui::GetStyle();
    style = {};
    style.WindowRounding = 10;
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 5;
    style.ScaleAllSizes(screen_scale());
    style.WindowMinSize = {32, 32};
    set_colours(style);
    push_font(16);
}

MenuStyle::~MenuStyle() { ImGui::PopFont(); }

bool menu_choice(const char* label, std::string& value, std::span<const std::string> choices) {
    if (!ImGui::BeginCombo(row(label).c_str(), value.c_str())) return false;
    const std::string before = value;
    for (const std::string& choice : choices) {
        if (ImGui::Selectable(choice.c_str(), choice == before)) value = choice;
    }
    ImGui::EndCombo();
    return value != before;
}

bool menu_slider(const char* label, int& value, int least, int most) {
    ImGui::SliderInt(row(label).c_str(), &value, least, most, "%d", ImGuiSliderFlags_AlwaysClamp);
    return ImGui::IsItemDeactivatedAfterEdit();
}

MenuAction start_screen(Canvas& canvas, const ClientConfig& config, MenuState& state) {
    const Vec2 middle = canvas.size() / 2;
    canvas.fill(menu_shade.faded(0.55F));
    canvas.text({middle.x, middle.y - 295}, 72, menu_ink, config.title, Align::centre);
    canvas.text({middle.x, middle.y - 243}, 18, menu_dim_ink, config.tagline, Align::centre);

    const Panel panel("start", canvas, middle.y - 212, 0);
    MenuAction action = MenuAction::none;
    // Enter means Play only until the player starts to move about the menu with keys.
    const bool idle = !ImGui::IsAnyItemActive() && !ImGui::GetIO().NavVisible;
    if (!state.notice.empty()) wrapped_text(rgb(0xFFB454), state.notice);
    if (main_button("Play") || (idle && ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter), false)))
        action = MenuAction::play;
    if (wide_button("Host for friends")) action = MenuAction::host;
    ImGui::InputText(row("Name").c_str(), &state.name);
    if (config.match_menu && config.match_menu()) action = MenuAction::options_changed;
    ImGui::Separator();
    if (join_section(state)) action = MenuAction::join;
    if (!state.replays.empty() && replay_section(state)) action = MenuAction::watch;
    ImGui::Separator();
    if (ImGui::Button("Quit", {-1, 0})) action = MenuAction::quit;
    return action;
}

MenuAction waiting_screen(Canvas& canvas, const AnyMatchClient& client) {
    const Panel panel("waiting", canvas, canvas.size().y / 2, 0.5F);
    const bool downloading = client.phase() == MatchPhase::downloading;
    wrapped_text(menu_ink,
                 downloading ? fmt::format("Joining: {:.0f}%", 100 * client.stats().downloaded) : "Connecting\u2026");
    return wide_button("Cancel") ? MenuAction::leave : MenuAction::none;
}

MenuAction match_menu(Canvas& canvas, const ClientConfig& config, MenuState& state, const std::string& invite) {
    canvas.fill(menu_shade.faded(0.55F));
    const Panel panel("match", canvas, canvas.size().y / 2, 0.5F);
    MenuAction action = main_button("Back to the match") ? MenuAction::resume : MenuAction::none;
    if (!invite.empty()) {
        // The rest is the secret, and the screen may be on show.
        wrapped_text(menu_dim_ink, "Friends can join at " + invite.substr(0, invite.find('/')));
        if (wide_button("Copy the invite")) ImGui::SetClipboardText(invite.c_str());
    }
    menu_slider("Volume", state.volume_percent, 0, 100);
    ImGui::Separator();
    for (const auto& [buttons, effect] : config.controls) {
        ImGui::TextUnformatted(buttons.c_str());
        ImGui::SameLine(200 * screen_scale());
        ImGui::TextDisabled("%s", effect.c_str());
    }
    ImGui::TextDisabled("F3 for the overlay, F11 for full screen");
    ImGui::Separator();
    if (ImGui::Button("Leave the match", {ImGui::GetContentRegionAvail().x / 2, 0})) action = MenuAction::leave;
    ImGui::SameLine();
    if (ImGui::Button("Quit", {-1, 0})) action = MenuAction::quit;
    return action;
}

}  // namespace detent
