#pragma once

#include <detent/transport.hpp>

namespace detent {

/// What a link does to each datagram, in both directions. Shares are from 0 to 1.
struct LinkConditions {
    Time round_trip{};
    Time jitter{};          ///< Each way takes half the round trip, plus or minus up to this, and never less than 0.
    double loss = 0;        ///< 1 is an outage.
    double reordering = 0;  ///< The share that is held back by up to 50 ms more.
    /// The share of unreliable messages that arrives twice, which a secure transport prevents.
    double duplication = 0;
    /// Each way, or 0 for no limit. The excess waits in a queue, which overflows at half a second's worth.
    double bytes_per_second = 0;
};

}  // namespace detent
