#pragma once

#include "event_tracker.hpp"
#include "forecast.hpp"
#include "snapshot.hpp"

namespace detent::match {

/// A client's states: the confirmed one, the predicted one that is rebuilt from it, and the one shown before that.
/// A frame that rolls back costs one copy, and each confirmed tick one hash.
class Timeline {
public:
    Timeline(Simulation& simulation, const InputRules& rules, EventTracker& events, bool keep_previous,
             Snapshot snapshot, TickNumber tick);

    /// Continues from a later snapshot. What is shown changes at the next predict_to().
    void restart(Snapshot snapshot, TickNumber tick);

    /// Until this is called, the confirmed state is the one shown. `forecast` must outlive the timeline.
    void start_predicting(Forecast& forecast);
    [[nodiscard]] bool predicting() const { return forecast_ != nullptr; }

    struct Showing {
        bool events = true;
        bool previous = true;  ///< This may be the frame's last tick, so the state before it is needed.
    };
    /// Runs the next tick's record on the confirmed state, and returns the hash. Empty if the record is malformed.
    [[nodiscard]] std::optional<std::uint64_t> confirm(Bytes record, Showing showing);

    /// Moves the shown state on until it has run `goal` ticks, rolling back first if a guess was wrong. Returns how
    /// many ticks ran again. It does nothing if it is there already, so a correction waits for the next tick, where
    /// blending from the previous state hides it.
    int predict_to(TickNumber goal);

    void replace_confirmed(std::unique_ptr<AnyState> state) { confirmed_ = std::move(state); }

    [[nodiscard]] const Simulation& simulation() const { return simulation_; }
    [[nodiscard]] const TickRow& row() const { return row_; }
    [[nodiscard]] const AnyState& confirmed() const { return *confirmed_; }
    [[nodiscard]] TickNumber confirmed_tick() const { return confirmed_tick_; }
    [[nodiscard]] const AnyState& shown() const { return predicting() ? *predicted_ : *confirmed_; }
    [[nodiscard]] TickNumber shown_tick() const { return predicting() ? predicted_tick_ : confirmed_tick_; }
    [[nodiscard]] const AnyState& previous() const { return previous_ ? *previous_ : shown(); }
    /// Whether the shown state rests on a guess that is known to be wrong.
    [[nodiscard]] bool stale() const { return stale_; }

private:
    Simulation& simulation_;
    const InputRules& rules_;
    EventTracker& events_;
    Forecast* forecast_ = nullptr;
    EventLog log_;

    TickRow row_;
    std::unique_ptr<AnyState> confirmed_;
    std::unique_ptr<AnyState> predicted_;
    std::unique_ptr<AnyState> previous_;
    TickNumber confirmed_tick_;
    TickNumber predicted_tick_ = 0;
    bool stale_ = false;
};

}  // namespace detent::match
