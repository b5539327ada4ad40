#pragma once

#include "datagrams.hpp"
#include "steered_offset.hpp"

#include <detent/any_match_client.hpp>

namespace detent::match {

/// Places a client in the server's time. Positions are in ticks, and reach N when it is time for tick N.
class ClientClock {
public:
    /// The server was at `wall_tick` a moment before `now`.
    ClientClock(int ticks_per_second, Time now, std::int64_t wall_tick);

    void hear(const ServerHeader& header);
    /// Once a frame, after hearing what has arrived.
    void advance(Time now);

    [[nodiscard]] bool ready() const { return lead_.ready() && lag_.ready(); }
    /// Ahead of the server by enough that input sent now is just in time.
    [[nodiscard]] double input_position() const { return local_ - static_cast<double>(dropped_) + lead_.value(); }
    /// Behind it by enough that the tick has nearly always arrived.
    [[nodiscard]] double playout_position() const { return local_ - static_cast<double>(dropped_) - lag_.value(); }

    /// Whether the server's latest word is recent. If not it may be paused, and input for ticks that it has yet to
    /// reach would be stale by the time that it does.
    [[nodiscard]] bool in_touch() const;

    [[nodiscard]] std::int64_t stamp() const { return static_cast<std::int64_t>(local_ * parts_per_tick); }
    [[nodiscard]] TickNumber server_tick() const { return server_tick_; }
    /// `predicting` says which of the two positions is shown.
    void add_stats(MatchClientStats& stats, bool predicting) const;

private:
    int ticks_per_second_;
    Time now_;
    Time origin_time_;
    double origin_;
    double local_;      ///< In wall ticks, never steered.
    double frame_ = 1;  ///< The usual time between frames, in ticks.
    SteeredOffset lead_;
    SteeredOffset lag_;
    double slack_ = 0;
    TickNumber server_tick_ = 0;
    TickNumber sampled_tick_ = 0;
    std::int64_t dropped_ = 0;
    std::uint64_t reanchors_ = 0;
};

}  // namespace detent::match
