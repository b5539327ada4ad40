#include "replay_screen.hpp"

#include "fonts.hpp"
#include "menus.hpp"

#include <detent/files.hpp>
#include <detent/server.hpp>

#include <fmt/core.h>

namespace detent {
namespace {

constexpr std::size_t max_listed_replays = 50;
constexpr int seconds_per_skip = 10;

std::string clock_text(std::uint32_t ticks, std::uint32_t rate) {
    return fmt::format("{}:{:02}", ticks / rate / 60, ticks / rate % 60);
}

std::string speed_text(double speed) { return speed < 1 ? fmt::format("1/{}x", 1 / speed) : fmt::format("{}x", speed); }

}  // namespace

std::vector<std::string> recent_replays() {
    namespace fs = std::filesystem;
    std::error_code ignored;
    std::vector<std::pair<fs::file_time_type, std::string>> found;
    for (fs::directory_iterator entry(default_replay_folder, ignored); entry != fs::directory_iterator();
         entry.increment(ignored)) {
        if (entry->path().extension() == ".replay") found.emplace_back(entry->last_write_time(ignored), entry->path());
    }
    std::ranges::sort(found, std::greater());
    found.resize(std::min(found.size(), max_listed_replays));
    std::vector<std::string> paths;
    paths.reserve(found.size());
    for (auto& [time, path] : found) paths.push_back(std::move(path));
    return paths;
}

ReplayScreen::ReplayScreen(Playback playback, MakePresenter make_presenter)
    : playback_(std::move(playback)),
      make_presenter_(make_presenter),
      presenter_(make_presenter()),
      players_(playback_.replay().names().size()) {}

Result<ReplayScreen> ReplayScreen::open(const AnyGame& game, MakePresenter make_presenter,
                                        const std::filesystem::path& path) {
    Result<std::unique_ptr<ByteSource>> source = open_file(path);
    if (!source) return source.error();
    Result<Playback> playback = Playback::open(game, std::move(*source));
    if (!playback) return in_file(path, playback.error());
    return ReplayScreen(std::move(*playback), make_presenter);
}

std::vector<std::pair<std::string, std::string>> ReplayScreen::controls() {
    return {{"Space", "Pause"},
            {"Left, Right", "One tick"},
            {"Shift + Left, Right", "Ten seconds"},
            {"Up, Down", "Speed"},
            {"F, or click", "Follow the next player"}};
}

AnyScene ReplayScreen::scene() const {
    static constexpr Nothing nothing;
    return {playback_.simulation(),
            nothing,
            playback_.state(),
            playback_.previous_state(),
            playback_.fraction(),
            playback_.tick(),
            std::nullopt,
            players_,
            followed_};
}

void ReplayScreen::play(Frame& frame, bool held) {
    obey(frame.controls);
    const bool moves = !held && !scrubbing_ && !is_still();
    const std::uint32_t tick_before = playback_.tick();
    playback_.update(std::chrono::round<Time>(std::chrono::duration<float>(moves ? frame.seconds : 0)));
    if (const auto& stop = playback_.stop();
        stop && stop->cause != PlaybackStop::Cause::finished && !has_logged_a_stop_) {
        has_logged_a_stop_ = true;
        fmt::print(stderr, "the replay stops: {}\n", stop->message);
    }
    for (std::size_t seat = 0; seat < players_.size(); ++seat) {
        const std::string& name = playback_.replay().names()[seat];
        players_[seat] = {name.empty() ? Player::Status::vacant : Player::Status::connected, name};
    }
    if (presenter_->any_seat_name(scene(), followed_).empty()) follow_next();

    // Effects keep the replay's time.
    const float stepped_seconds = static_cast<float>(playback_.tick() - tick_before) /
                                  static_cast<float>(playback_.replay().header().game.ticks_per_second);
    frame.seconds = moves ? std::min(frame.seconds * static_cast<float>(playback_.speed()), 0.25F) : stepped_seconds;
    const EventLog& events = playback_.events();
    for (std::size_t i = 0; i < events.keys().size(); ++i) {
        for (const EventStatus status : {EventStatus::predicted, EventStatus::confirmed}) {
            presenter_->any_event(frame, scene(), {status, events.keys()[i], playback_.tick() - 1, events.payload(i)});
        }
    }
    presenter_->any_draw(frame, scene(), true);
    frame.canvas.set_additive(false);
    frame.canvas.use_screen();
}

void ReplayScreen::obey(const Controls& controls) {
    if (controls.pressed(Button::space, Button::pad_x)) toggle_pause();
    if (controls.pressed(Button::f, Button::mouse_left, Button::pad_a)) follow_next();
    if (controls.pressed(Button::up, Button::pad_up)) playback_.set_speed(playback_.speed() * 2);
    if (controls.pressed(Button::down, Button::pad_down)) playback_.set_speed(playback_.speed() / 2);
    const int direction = (controls.pressed_or_repeated(Button::right, Button::pad_right) ? 1 : 0) -
                          (controls.pressed_or_repeated(Button::left, Button::pad_left) ? 1 : 0);
    if (direction == 0) return;
    if (!controls.held(Button::left_shift, Button::pad_left_shoulder)) return step(direction);
    seek(playback_.tick() +
         std::int64_t{direction} * seconds_per_skip * playback_.replay().header().game.ticks_per_second);
}

void ReplayScreen::toggle_pause() {
    const bool resumes = is_still();
    if (playback_.stop()) seek(0);
    playback_.set_paused(!resumes);
}

void ReplayScreen::step(int direction) {
    if (direction > 0) return playback_.play_one_tick();
    playback_.step(-1);
    presenter_ = make_presenter_();
}

void ReplayScreen::seek(std::int64_t tick) {
    playback_.seek(static_cast<std::uint32_t>(std::clamp<std::int64_t>(tick, 0, UINT32_MAX)));
    presenter_ = make_presenter_();
}

void ReplayScreen::follow(int seat) {
    followed_ = seat;
    // With no time passing, a camera would never glide there.
    if (is_still()) presenter_ = make_presenter_();
}

void ReplayScreen::follow_next() {
    const int seats = static_cast<int>(players_.size());
    for (int ahead = 1; ahead < seats; ++ahead) {
        const int seat = (followed_ + ahead) % seats;
        if (!presenter_->any_seat_name(scene(), seat).empty()) return follow(seat);
    }
}

void ReplayScreen::draw_timeline(Canvas& canvas) {
    const float scale = screen_scale();
    ImGui::SetNextWindowPos({canvas.size().x / 2 * scale, (canvas.size().y - 98) * scale}, ImGuiCond_Always, {0.5F, 1});
    ImGui::SetNextWindowSize({760 * scale, 0});
    ImGui::Begin("timeline", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);
    const std::optional<PlaybackStop>& stop = playback_.stop();
    const std::string notice = stop                             ? "Stopped: " + stop->message
                               : playback_.build_note().empty() ? ""
                                                                : "Note: " + playback_.build_note();
    if (!notice.empty()) {
        ImGui::PushStyleColor(ImGuiCol_Text, {1.0F, 0.71F, 0.33F, 1.0F});
        ImGui::TextWrapped("%s.", notice.c_str());
        ImGui::PopStyleColor();
    }

    // ImGui's slider takes only half of a type's range.
    std::uint64_t tick = playback_.tick();
    const std::uint64_t first = 0;
    const std::uint64_t last = playback_.replay().ticks();
    ImGui::SetNextItemWidth(-1);
    if (ImGui::SliderScalar("##tick", ImGuiDataType_U64, &tick, &first, &last, "tick %llu",
                            ImGuiSliderFlags_AlwaysClamp)) {
        seek(static_cast<std::int64_t>(tick));
    }
    scrubbing_ = ImGui::IsItemActive();
    draw_buttons();
    draw_follow_choice();
    ImGui::End();
}

void ReplayScreen::draw_buttons() {
    const float scale = screen_scale();
    const auto button = [&](const char* label, float width) {
        const bool clicked = ImGui::Button(label, {width * scale, 0});
        ImGui::SameLine();
        return clicked;
    };
    const auto step_button = [&](const char* label, int direction) {
        ImGui::PushButtonRepeat(true);
        if (button(label, 30)) step(direction);
        ImGui::PopButtonRepeat();
    };
    step_button("<", -1);
    if (button(playback_.stop() ? "Again###play" : is_still() ? "Play###play" : "Pause###play", 70)) toggle_pause();
    step_button(">", 1);
    ImGui::SetNextItemWidth(90 * scale);
    if (ImGui::BeginCombo("##speed", speed_text(playback_.speed()).c_str(), ImGuiComboFlags_HeightLarge)) {
        for (int power = 4; power >= -4; --power) {
            const double speed = std::ldexp(1.0, power);
            if (ImGui::Selectable(speed_text(speed).c_str(), speed == playback_.speed())) playback_.set_speed(speed);
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine();
    const ReplayReader& replay = playback_.replay();
    const std::uint32_t rate = replay.header().game.ticks_per_second;
    ImGui::Text("%s / %s%s", clock_text(playback_.tick(), rate).c_str(), clock_text(replay.ticks(), rate).c_str(),
                replay.truncated() ? ", truncated" : "");
}

void ReplayScreen::draw_follow_choice() {
    ImGui::SameLine(490 * screen_scale());
    ImGui::TextDisabled("Follow");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    std::vector<std::string> names(players_.size());
    for (int seat = 0; seat < std::ssize(names); ++seat) names[seat] = presenter_->any_seat_name(scene(), seat);
    if (const std::optional<std::size_t> seat = choose_text("##follow", names, followed_))
        follow(static_cast<int>(*seat));
}

}  // namespace detent
