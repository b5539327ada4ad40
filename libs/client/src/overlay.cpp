#include "overlay.hpp"

#include "fonts.hpp"

#include <detent/hash.hpp>
#include <detent/value.hpp>

#include <fmt/core.h>

namespace detent {
namespace {

/// A longer list is shown in folders of this many.
constexpr std::uint32_t elements_per_folder = 100;

void plain_text(const std::string& text) { ImGui::TextUnformatted(text.data(), text.data() + text.size()); }

void inspect(const Value& value, const std::string& label);

void inspect_children(const Value& value) {
    Value::Children children(value);
    const bool in_folders = value.size() > elements_per_folder;
    for (std::uint32_t first = 0; first < value.size(); first += elements_per_folder) {
        const std::uint32_t end = std::min(value.size(), first + elements_per_folder);
        const bool open = !in_folders || ImGui::TreeNode(fmt::format("[{}...]", first).c_str());
        for (std::uint32_t i = first; i < end; ++i) {
            const Value child = children.next();
            if (open) inspect(child, value.path_step(i));
        }
        if (open && in_folders) ImGui::TreePop();
    }
}

void inspect(const Value& value, const std::string& label) {
    const ImGuiTreeNodeFlags flags = value.size() == 0 ? ImGuiTreeNodeFlags_Leaf : 0;
    if (!ImGui::TreeNodeEx(label.c_str(), flags, "%s  %s", label.c_str(), value.to_string().c_str())) return;
    inspect_children(value);
    ImGui::TreePop();
}

}  // namespace

void Overlay::Graph::add(float value) {
    values_[next_] = value;
    next_ = (next_ + 1) % values_.size();
}

void Overlay::Graph::draw(const char* label, const char* unit, float least_range) const {
    const float peak = std::ranges::max(values_);
    const float latest = values_[(next_ + values_.size() - 1) % values_.size()];
    plain_text(fmt::format("{}: {:.0f} {}, peak {:.0f}", label, latest, unit, peak));
    ImGui::PushID(label);
    ImGui::PlotLines("", values_.data(), static_cast<int>(values_.size()), static_cast<int>(next_), nullptr, 0,
                     std::max(peak * 1.1F, least_range),
                     {ImGui::GetContentRegionAvail().x, 2.5F * ImGui::GetFontSize()});
    ImGui::PopID();
}

void Overlay::record(const AnyMatchClient& client, Time update_time) {
    const MatchClientStats stats = client.stats();
    round_trip_ms_.add(std::chrono::duration<float, std::milli>(stats.link.round_trip).count());
    rollback_ticks_.add(static_cast<float>(stats.last_rollback));
    const std::uint64_t ticks_run = stats.confirmed_ticks + stats.rerun_ticks;
    if (const std::uint64_t ticks = ticks_run - std::exchange(ticks_run_, ticks_run); ticks > 0) {
        tick_us_.add(std::chrono::duration<float, std::micro>(update_time).count() / static_cast<float>(ticks));
    }
}

void Overlay::draw(Connection& connection) {
    const AnyMatchClient& client = connection.client();
    const MatchClientStats stats = client.stats();
    const float scale = screen_scale();
    ImGui::SetNextWindowPos({14 * scale, 14 * scale}, ImGuiCond_FirstUseEver);
    ImGui::SetNextWindowSize({370 * scale, 570 * scale}, ImGuiCond_FirstUseEver);
    if (ImGui::Begin("Detent (F3)", nullptr, ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoFocusOnAppearing)) {
        plain_text(fmt::format("Tick {}, {} predicted; {:.0f} frames/s", client.tick(), stats.predicted_ticks,
                               ImGui::GetIO().Framerate));
        plain_text("Confirmed hash " + hash_text(connection.confirmed_hash()));
        plain_text(fmt::format("desyncs: {}; late inputs: {} of {}", stats.desyncs, stats.late_inputs, stats.inputs));
        round_trip_ms_.draw("Round trip", "ms", 50);
        rollback_ticks_.draw("Rollback", "ticks", 8);
        tick_us_.draw("Time per tick", "\u00B5s", 100);

        constexpr ImGuiSliderFlags clamped = ImGuiSliderFlags_AlwaysClamp;
        ImGui::PushItemWidth(-1);
        const bool lagged = ImGui::SliderInt("##latency", &added_latency_ms_, 0, 500, "Add %d ms of latency", clamped);
        const bool lossy = ImGui::SliderInt("##loss", &added_loss_percent_, 0, 50, "Add %d%% loss", clamped);
        ImGui::PopItemWidth();
        if (lagged || lossy) {
            connection.set_conditions(
                {.round_trip = std::chrono::milliseconds(added_latency_ms_), .loss = added_loss_percent_ / 100.0});
        }
        draw_state(client);
    }
    ImGui::End();
}

void Overlay::draw_state(const AnyMatchClient& client) {
    if (!ImGui::CollapsingHeader("State")) return;
    client.state().save_into(state_bytes_);
    const Result<Value> state = Value::view(client.simulation().game().info().state, state_bytes_);
    if (!state) return plain_text(state.error().message);
    if (ImGui::BeginChild("fields", {}, false, ImGuiWindowFlags_NoNav)) inspect_children(*state);
    ImGui::EndChild();
}

}  // namespace detent
