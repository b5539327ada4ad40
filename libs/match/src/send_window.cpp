#include "send_window.hpp"

#include <algorithm>

namespace detent::match {
namespace {

/// The window settles where it adds this much. A reading is out by up to a tick and a frame, so less would be noise.
constexpr Time tolerated_queueing = std::chrono::milliseconds(40);

}  // namespace

std::size_t SendWindow::room(Time now, std::size_t backlog) {
    const std::size_t in_flight = sent_ - delivered_;
    if (backlog < in_flight) {
        delivered_ = sent_ - backlog;
        while (rounds_.front().end < delivered_) rounds_.pop_front();
        adapt(std::max(now - rounds_.front().time, Time(1)), in_flight - backlog);
        // A window that is not being used says nothing about the link.
        size_ = std::clamp(std::min(size_, 2.0 * static_cast<double>(in_flight)), double{smallest}, double{largest});
    }
    const auto size = static_cast<std::size_t>(size_);
    return size - std::min(size, backlog);
}

void SendWindow::adapt(Time latency, std::size_t delivered) {
    least_latency_ = std::min(least_latency_, latency);
    const std::chrono::duration<double> headroom = least_latency_ + tolerated_queueing - latency;
    has_filled_link_ = has_filled_link_ || headroom < Time{};
    // The window changes by this share over a round trip. The search for the link's speed is bold, and on a long link
    // it would swing for ever. So after that, the change is just what takes the latency to its aim.
    const double gain = has_filled_link_ ? std::min(headroom / latency, 1.0) : 0.8 * headroom / tolerated_queueing;
    size_ += gain * static_cast<double>(delivered);
}

void SendWindow::note_sent(Time now, std::size_t bytes) {
    if (bytes > 0) rounds_.push_back({now, sent_ += bytes});
}

}  // namespace detent::match
