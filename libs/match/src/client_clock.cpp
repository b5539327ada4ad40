#include "client_clock.hpp"

namespace detent::match {
namespace {

constexpr Time safety_margin = std::chrono::milliseconds(6);
constexpr Time silence_that_stops_input = std::chrono::milliseconds(500);
// A longer frame is a hitch, which is not worth running further ahead for.
constexpr Time longest_usual_frame = std::chrono::milliseconds(70);

}  // namespace

ClientClock::ClientClock(int ticks_per_second, Time now, std::int64_t wall_tick)
    : ticks_per_second_(ticks_per_second),
      now_(now),
      origin_time_(now),
      origin_(static_cast<double>(wall_tick)),
      local_(origin_),
      lead_(ticks_per_second),
      lag_(ticks_per_second) {}

void ClientClock::hear(const ServerHeader& header) {
    if (header.tick <= server_tick_) return;
    server_tick_ = header.tick;
    if (header.dropped > dropped_ && ready()) ++reanchors_;
    dropped_ = std::max(dropped_, header.dropped);
    if (header.slack) {
        const double slack = static_cast<double>(*header.slack) / parts_per_tick;
        lead_.add_sample(-slack);
        slack_ = slack + lead_.value();
    }
}

void ClientClock::advance(Time now) {
    const double elapsed = to_ticks(now - now_, ticks_per_second_);
    now_ = now;
    local_ = origin_ + to_ticks(now - origin_time_, ticks_per_second_);
    frame_ += 0.05 * (std::min(elapsed, to_ticks(longest_usual_frame, ticks_per_second_)) - frame_);

    if (server_tick_ > sampled_tick_) {
        const TickNumber first_new = std::max(sampled_tick_, server_tick_ - 1 - covered_losses);
        lag_.add_sample(local_ - static_cast<double>(first_new + dropped_));
        sampled_tick_ = server_tick_;
    }
    const double margin = to_ticks(safety_margin, ticks_per_second_);
    // An input falls due between frames, and waits for the next one.
    const bool lead_jumped = lead_.steer(elapsed, margin + frame_);
    const bool lag_jumped = lag_.steer(elapsed, margin);
    if (lead_jumped || lag_jumped) ++reanchors_;
}

bool ClientClock::in_touch() const {
    const double overdue = playout_position() - static_cast<double>(server_tick_);
    return overdue <= std::max(to_ticks(silence_that_stops_input, ticks_per_second_), 4.0);
}

void ClientClock::add_stats(MatchClientStats& stats, bool predicting) const {
    const double seconds = std::clamp(slack_ / ticks_per_second_, -3600.0, 3600.0);
    stats.input_slack = std::chrono::duration_cast<Time>(std::chrono::duration<double>(seconds));
    stats.clock_rate = static_cast<float>(1 + (predicting ? lead_.drift() : -lag_.drift()));
    stats.server_tick = static_cast<std::uint32_t>(server_tick_);
    stats.reanchors = reanchors_;
}

}  // namespace detent::match
