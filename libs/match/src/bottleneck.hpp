#pragma once

#include <detent/link_conditions.hpp>

#include <algorithm>

namespace detent::match {

/// The queue in front of one direction of a link of limited speed.
class Bottleneck {
public:
    /// A datagram that comes now would be lost.
    [[nodiscard]] bool is_full(Time now) const { return free_at_ > now + std::chrono::milliseconds(500); }

    /// Queues this many bytes, and gives when they will have left.
    [[nodiscard]] Time pass(Time now, std::size_t size, const LinkConditions& link) {
        if (link.bytes_per_second <= 0) return now;
        const std::chrono::duration<double> sending(static_cast<double>(size) / link.bytes_per_second);
        return free_at_ = std::max(free_at_, now) + std::chrono::round<Time>(sending);
    }

private:
    Time free_at_ = Time::min();
};

}  // namespace detent::match
