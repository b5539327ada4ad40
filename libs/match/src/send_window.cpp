#include "send_window.hpp"

#include <algorithm>

namespace detent::match {

// A reading is out by up to a round and a client's frame, so less queueing than that would be noise.
SendWindow::SendWindow(int rounds_per_second) : tolerated_queueing_(1.0 / std::min(rounds_per_second, 60) + 1.0 / 60) {}

void SendWindow::begin_round(Time now, std::size_t backlog) {
    now_ = now;
    backlog_ = backlog;
    const std::size_t used = in_flight_;
    note_delivered(used - std::min(used, backlog));
    if (timed_bytes_ < smallest) return;
    adapt(std::max<Seconds>(total_latency_ / timed_bytes_, Time(1)));
    // A window that is not being used says nothing about the link.
    size_ = std::clamp(std::min(size_, 2.0 * static_cast<double>(used)), double{smallest}, double{largest});
    timed_bytes_ = 0;
    total_latency_ = {};
}

void SendWindow::note_delivered(std::size_t bytes) {
    in_flight_ -= bytes;
    timed_bytes_ += bytes;
    while (bytes > 0) {
        Round& oldest = rounds_.front();
        const std::size_t part = std::min(bytes, oldest.undelivered);
        total_latency_ += Seconds(now_ - oldest.time) * part;
        bytes -= part;
        oldest.undelivered -= part;
        if (oldest.undelivered == 0) rounds_.pop_front();
    }
}

void SendWindow::adapt(Seconds latency) {
    least_latency_ = std::min(least_latency_, latency);
    const Seconds headroom = least_latency_ + tolerated_queueing_ - latency;
    has_filled_link_ = has_filled_link_ || headroom < Time{};
    // The window changes by this share over a round trip. The search for the link's speed is bold, and on a long link
    // it would swing for ever. So after that, the change is just what takes the latency to its aim.
    const double gain = has_filled_link_ ? std::min(headroom / latency, 1.0) : 0.8 * headroom / tolerated_queueing_;
    size_ += gain * static_cast<double>(timed_bytes_);
}

void SendWindow::note_sent(std::size_t bytes) {
    if (rounds_.empty() || rounds_.back().time != now_) rounds_.push_back({now_, 0});
    rounds_.back().undelivered += bytes;
    in_flight_ += bytes;
    backlog_ += bytes;
}

}  // namespace detent::match
