#pragma once

#include <detent/transport.hpp>

#include <utility>

namespace detent::net {

/// How many reliable bytes may be on their way to a peer, resends included. The peer earns more by acknowledging, so
/// one that has stalled is not sent a whole large window again and again.
class FlightLimit {
public:
    static constexpr std::size_t least = 64 * 1024;

    /// `acknowledged` counts from the start of the connection. `period` is a little over a round trip.
    [[nodiscard]] std::size_t update(Time now, Time period, std::uint64_t acknowledged) {
        if (now >= period_ends_) {
            before_last_period_ = std::exchange(before_this_period_, acknowledged);
            period_ends_ = now + period;
        }
        return least + 2 * static_cast<std::size_t>(acknowledged - before_last_period_);
    }

private:
    Time period_ends_ = Time::min();
    std::uint64_t before_this_period_ = 0;
    std::uint64_t before_last_period_ = 0;
};

}  // namespace detent::net
