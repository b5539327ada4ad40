#pragma once

#include "units.hpp"

#include <deque>

namespace detent::match {

/// How much of a download may be on its way to one client: enough to fill the link, and little more. The excess would
/// only wait in some router, and the ticks of everyone behind that router would wait with it.
///
/// It times each round of sending until it is acknowledged, and takes the mean over many bytes, since jitter is not
/// queueing. The least such mean is the link's own latency, and the rest is queueing, or loss. The window grows while
/// there is little of that, and shrinks when there is more.
class SendWindow {
public:
    /// A link that is slow, or that loses datagrams at any rate, still gets this many bytes a round trip.
    static constexpr std::size_t smallest = 64 * 1024;
    static constexpr std::size_t largest = 1024 * 1024;

    explicit SendWindow(int rounds_per_second);

    /// Call it once a round, with the bytes that the transport has not had acknowledged.
    void begin_round(Time now, std::size_t backlog);
    [[nodiscard]] bool has_room() const { return static_cast<double>(backlog_) < size_; }
    void note_sent(std::size_t bytes);

private:
    using Seconds = std::chrono::duration<double>;

    struct Round {
        Time time;
        std::size_t undelivered;
    };

    void note_delivered(std::size_t bytes);
    void adapt(Seconds latency);

    Seconds tolerated_queueing_;
    Time now_{};
    std::size_t backlog_ = 0;
    std::deque<Round> rounds_;
    std::size_t in_flight_ = 0;  ///< The sum over `rounds_`.

    std::size_t timed_bytes_ = 0;  ///< Since the last adapt().
    Seconds total_latency_{};      ///< Summed over those bytes.

    double size_ = smallest;
    Seconds least_latency_ = Seconds::max();
    bool has_filled_link_ = false;
};

}  // namespace detent::match
