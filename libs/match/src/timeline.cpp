#include "timeline.hpp"

namespace detent::match {

Timeline::Timeline(Simulation& simulation, const InputRules& rules, EventTracker& events, bool keep_previous,
                   Snapshot snapshot, TickNumber tick)
    : simulation_(simulation),
      rules_(rules),
      events_(events),
      row_(std::move(snapshot.row)),
      confirmed_(std::move(snapshot.state)),
      previous_(keep_previous ? simulation.clone(*confirmed_) : nullptr),
      confirmed_tick_(tick) {}

void Timeline::restart(Snapshot snapshot, TickNumber tick) {
    row_ = std::move(snapshot.row);
    confirmed_ = std::move(snapshot.state);
    confirmed_tick_ = tick;
    if (!predicting()) return;
    stale_ = true;
    forecast_->rebase(row_, tick);
}

void Timeline::start_predicting(Forecast& forecast) {
    forecast_ = &forecast;
    forecast.rebase(row_, confirmed_tick_);
    predicted_ = simulation_.clone(*confirmed_);
    predicted_tick_ = confirmed_tick_;
}

std::optional<std::uint64_t> Timeline::confirm(Bytes record, Showing showing) {
    if (!read_tick_record(rules_, record, row_)) return std::nullopt;
    const TickNumber tick = confirmed_tick_++;
    if (predicting()) {
        stale_ = stale_ || tick >= predicted_tick_ || !forecast_->foresaw(tick, row_);
        forecast_->rebase(row_, confirmed_tick_);
    } else if (previous_ && showing.previous) {
        previous_->copy_from(*confirmed_);
    }
    log_.clear();
    simulation_.step(*confirmed_, static_cast<std::uint32_t>(tick), row_.seats(), showing.events ? &log_ : nullptr);
    events_.confirmed(tick, log_);
    return confirmed_->hash();
}

int Timeline::predict_to(TickNumber goal) {
    goal = std::max(goal, confirmed_tick_);
    if (goal <= predicted_tick_) return 0;
    const TickNumber shown_tick = predicted_tick_;
    bool has_previous = !previous_;
    if (stale_) {
        // What was on screen becomes the previous state without a copy.
        if (previous_) std::swap(previous_, predicted_);
        has_previous = has_previous || goal == shown_tick + 1;
        predicted_->copy_from(*confirmed_);
        predicted_tick_ = confirmed_tick_;
        stale_ = false;
    }
    const auto rerun = static_cast<int>(std::max<TickNumber>(shown_tick - predicted_tick_, 0));
    for (; predicted_tick_ < goal; ++predicted_tick_) {
        if (!has_previous && predicted_tick_ + 1 == goal) previous_->copy_from(*predicted_);
        log_.clear();
        simulation_.step(*predicted_, static_cast<std::uint32_t>(predicted_tick_), forecast_->guess(predicted_tick_),
                         &log_);
        events_.predicted(predicted_tick_, log_);
    }
    return rerun;
}

}  // namespace detent::match
