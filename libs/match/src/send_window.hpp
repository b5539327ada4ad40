#pragma once

#include "units.hpp"

#include <deque>

namespace detent::match {

/// How much of a download may be on its way to one client: enough to fill the link, and little more. The excess would
/// only wait in some router, and the ticks of everyone behind that router would wait with it.
///
/// It times each round of sending until it is acknowledged. The least such time is the link's own, and the rest is
/// queueing, or loss. The window grows while there is little of that, and shrinks when there is more.
class SendWindow {
public:
    /// A link that is slow, or that loses datagrams at any rate, still gets this many bytes a round trip.
    static constexpr std::size_t smallest = 64 * 1024;
    static constexpr std::size_t largest = 1024 * 1024;

    /// Call it once a round, with the bytes that the transport has not had acknowledged. Gives how many more may go.
    [[nodiscard]] std::size_t room(Time now, std::size_t backlog);
    void note_sent(Time now, std::size_t bytes);

private:
    struct Round {
        Time time;
        std::size_t end;  ///< `sent_` after it.
    };

    void adapt(Time latency, std::size_t delivered);

    std::deque<Round> rounds_;
    std::size_t sent_ = 0;
    std::size_t delivered_ = 0;
    double size_ = smallest;
    Time least_latency_ = Time::max();
    bool has_filled_link_ = false;
};

}  // namespace detent::match
