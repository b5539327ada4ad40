#include "steered_offset.hpp"

#include <algorithm>
#include <limits>

namespace detent::match {
namespace {

constexpr double max_drift = 0.04;
constexpr std::size_t samples_to_start = 4;
constexpr double largest_rise_seconds = 0.25;
// Too small an allowance loses input, and too large a one only deepens rollbacks.
constexpr double jump_up_seconds = 0.1;
constexpr double jump_down_seconds = 0.25;

}  // namespace

SteeredOffset::SteeredOffset(int ticks_per_second)
    : ticks_per_second_(ticks_per_second), samples_per_bucket_(std::max(ticks_per_second / 4, 1)) {}

void SteeredOffset::add_sample(double ticks) {
    // A datagram that sat out a long stall of either machine must not drag the clock all that way.
    if (ready_) ticks = std::min(ticks, needed_ + std::max(largest_rise_seconds * ticks_per_second_, 3.0));
    double& worst = worst_[samples_ / samples_per_bucket_ % bucket_count];
    const bool changes = samples_ % samples_per_bucket_ == 0 || ticks > worst;
    ++samples_;
    if (!changes) return;
    worst = ticks;
    summarise();
}

// The second worst bucket, so that one spike is forgiven and a lasting change is not.
void SteeredOffset::summarise() {
    const std::size_t used = std::min((samples_ - 1) / samples_per_bucket_ + 1, bucket_count);
    double first = std::numeric_limits<double>::lowest();
    double second = first;
    for (std::size_t i = 0; i < used; ++i) {
        second = std::max(second, std::min(first, worst_[i]));
        first = std::max(first, worst_[i]);
    }
    needed_ = used > bucket_count / 4 ? second : first;
}

bool SteeredOffset::steer(double elapsed, double margin) {
    if (samples_ < samples_to_start) return false;
    const double error = needed_ + margin - value_;
    const bool jumps = error > std::max(jump_up_seconds * ticks_per_second_, 3.0) ||
                       -error > std::max(jump_down_seconds * ticks_per_second_, 3.0);
    if (!ready_ || jumps) {
        const bool was_ready = ready_;
        value_ += error;
        drift_ = 0;
        ready_ = true;
        return was_ready;
    }
    const double change = std::clamp(error, -max_drift * elapsed, max_drift * elapsed);
    value_ += change;
    if (elapsed > 0) drift_ = change / elapsed;
    return false;
}

}  // namespace detent::match
