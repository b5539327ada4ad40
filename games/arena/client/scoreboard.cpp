#include "draw.hpp"

#include <detent/stable_sort.hpp>

#include <fmt/core.h>

namespace arena {
namespace {

constexpr float row_height = 22;
constexpr float column_width = 300;
constexpr int most_rows = 22;

/// The seats in play, best first.
std::vector<int> ranking(const State& state) {
    std::vector<int> seats;
    for (int seat = 0; seat < seat_count; ++seat) {
        if (state.players[seat].seated()) seats.push_back(seat);
    }
    detent::stable_sort(seats, [&](int a, int b) { return state.players[a].score > state.players[b].score; });
    return seats;
}

std::string goal_of(const Scene& scene) {
    const MatchRules& match = scene.setup.rules.match;
    if (scene.state.round.teams) return fmt::format("Teams: first to {}", match.team_score_limit);
    return fmt::format("First to {}", match.score_limit);
}

std::string headline(const Scene& scene) {
    const Round& round = scene.state.round;
    if (round.phase != Phase::results) return fmt::format("Round {}", round.number);
    if (round.winner == nobody) return "A draw";
    if (round.teams) return round.winner == static_cast<int>(Team::red) ? "Red wins" : "Blue wins";
    return round.winner == scene.seat ? "You win" : name_of(scene, round.winner) + " wins";
}

void draw_score_row(Canvas& canvas, const Scene& scene, Vec2 left, int place, int seat) {
    const Player& player = scene.state.players[seat];
    if (seat == scene.seat) {
        canvas.rect(left - Vec2{0, row_height / 2}, left + Vec2{column_width - 12, row_height / 2}, palette::wall, 4);
    }
    const std::string name = name_of(scene, seat);
    const float height = 16 * std::min(1.0F, 128 / canvas.text_width(16, name));
    canvas.text(left + Vec2{26, 0}, 14, palette::dim_ink, std::to_string(place), Align::right);
    const float width = canvas.text(left + Vec2{34, 0}, height, colour_of(scene, seat), name);
    std::string_view note = scene.players[seat].status == detent::Player::Status::dropped ? "away" : "";
    if (player.control == Control::bot) note = skill_names[static_cast<int>(skill_at(scene.setup.rules.match, seat))];
    canvas.text(left + Vec2{42 + width, 1}, 12, palette::dim_ink, note);
    canvas.text(left + Vec2{228, 0}, 16, palette::ink, std::to_string(player.score), Align::right);
    canvas.text(left + Vec2{280, 0}, 16, palette::dim_ink, std::to_string(player.deaths), Align::right);
}

}  // namespace

void draw_round(Canvas& canvas, const Scene& scene) {
    const Round& round = scene.state.round;
    const Vec2 top{canvas.size().x / 2, hud_margin};
    const std::int32_t seconds = (round.ticks_left + tick_rate - 1) / tick_rate;
    const std::array<std::string, 3> captions{"Warm-up", goal_of(scene), "Next round"};
    canvas.rect(top - Vec2{130, 0}, top + Vec2{130, 56}, palette::panel, 8);
    canvas.text(top + Vec2{0, 20}, 26, palette::ink, fmt::format("{}:{:02}", seconds / 60, seconds % 60),
                Align::centre);
    canvas.text(top + Vec2{0, 43}, 13, palette::dim_ink, captions[static_cast<int>(round.phase)], Align::centre);

    const auto draw_score = [&](float x, std::int32_t score, Colour colour, std::string_view caption) {
        canvas.text(top + Vec2{x, 20}, 24, colour, std::to_string(score), Align::centre);
        canvas.text(top + Vec2{x, 43}, 13, palette::dim_ink, caption, Align::centre);
    };
    if (round.teams) {
        draw_score(-98, round.team_scores[0], palette::teams[0], "Red");
        draw_score(98, round.team_scores[1], palette::teams[1], "Blue");
    } else if (const std::vector<int> seats = ranking(scene.state); !seats.empty()) {
        if (scene.seat) draw_score(-98, scene.state.players[*scene.seat].score, palette::own, "You");
        draw_score(98, scene.state.players[seats[0]].score, colour_of(scene, seats[0]), "Best");
    }
}

void draw_scoreboard(Canvas& canvas, const Scene& scene) {
    const std::vector<int> seats = ranking(scene.state);
    const int count = static_cast<int>(seats.size());
    const int columns = std::max((count + most_rows - 1) / most_rows, 1);
    const int rows = (count + columns - 1) / columns;
    const Vec2 size{column_width * static_cast<float>(columns) + 28, row_height * static_cast<float>(rows) + 96};
    const Vec2 corner = (canvas.size() - size) / 2;
    canvas.rect(corner, corner + size, rgb(0x111726).faded(0.97F), 10);
    canvas.outline(corner, corner + size, 1, palette::wall, 10);
    const std::string title = headline(scene);
    const float height = 30 * std::min(1.0F, (size.x - 30) / canvas.text_width(30, title));
    canvas.text(corner + Vec2{size.x / 2, 32}, height, palette::ink, title, Align::centre);
    for (int i = 0; i < count; ++i) {
        const int column = i / rows;
        const Vec2 head = corner + Vec2{20 + column_width * static_cast<float>(column), 68};
        if (i % rows == 0) {
            canvas.text(head + Vec2{228, 0}, 12, palette::dim_ink, "Score", Align::right);
            canvas.text(head + Vec2{280, 0}, 12, palette::dim_ink, "Deaths", Align::right);
        }
        draw_score_row(canvas, scene, head + Vec2{0, row_height * static_cast<float>(i % rows + 1)}, i + 1, seats[i]);
    }
}

}  // namespace arena
