#include "kill_feed.hpp"

#include "draw.hpp"

namespace arena {

void KillFeed::add(const Scene& scene, const Event& kill) {
    constexpr std::size_t most_entries = 5;
    if (entries_.size() == most_entries) entries_.erase(entries_.begin());
    entries_.push_back({kill.seat == kill.victim ? "" : name_of(scene, kill.seat), name_of(scene, kill.victim),
                        colour_of(scene, kill.seat), colour_of(scene, kill.victim), kill.item,
                        kill.seat == scene.seat || kill.victim == scene.seat, 6});
}

void KillFeed::draw(Frame& frame) {
    constexpr float text_height = 16;
    constexpr float icon_room = 50;
    constexpr Vec2 padding{10, 13};
    Canvas& canvas = frame.canvas;
    Vec2 at{hud_margin + padding.x, hud_margin + padding.y};
    for (Entry& entry : entries_) {
        const float opacity = std::min(entry.seconds_left * 2, 1.0F);
        const Vec2 icon = at + Vec2{canvas.text_width(text_height, entry.killer) + icon_room / 2, 0};
        const Vec2 end = icon + Vec2{icon_room / 2 + canvas.text_width(text_height, entry.victim), 0};
        canvas.rect(at - padding, end + padding, palette::panel.faded(opacity), 6);
        if (entry.involves_me) canvas.outline(at - padding, end + padding, 1.5F, palette::ink.faded(0.6F * opacity), 6);
        canvas.text(at, text_height, entry.killer_colour.faded(opacity), entry.killer);
        draw_icon(canvas, entry.weapon, icon, {15, 0}, palette::ink.faded(opacity));
        canvas.text(end, text_height, entry.victim_colour.faded(opacity), entry.victim, Align::right);
        at.y += 2 * padding.y + 4;
        entry.seconds_left -= frame.seconds;
    }
    std::erase_if(entries_, [](const Entry& entry) { return entry.seconds_left <= 0; });
}

}  // namespace arena
