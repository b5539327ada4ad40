#pragma once

#include <array>
#include <cstddef>

namespace detent::match {

/// An allowance for the network's delay, in ticks, that covers nearly all recent samples of it. It drifts towards its
/// target by a few percent of the time that passes, and jumps only when it is far off.
class SteeredOffset {
public:
    explicit SteeredOffset(int ticks_per_second);

    void add_sample(double ticks);

    /// Moves towards the samples plus `margin`, over `elapsed` ticks. True if it jumped.
    bool steer(double elapsed, double margin);

    /// Whether it has had enough samples to have a value.
    [[nodiscard]] bool ready() const { return ready_; }
    [[nodiscard]] double value() const { return value_; }
    /// The change per tick, in the last steer().
    [[nodiscard]] double drift() const { return drift_; }

private:
    static constexpr std::size_t bucket_count = 16;

    void summarise();

    int ticks_per_second_;
    std::size_t samples_per_bucket_;
    std::size_t samples_ = 0;
    std::array<double, bucket_count> worst_{};  ///< Of each quarter of a second.
    double needed_ = 0;
    double value_ = 0;
    double drift_ = 0;
    bool ready_ = false;
};

}  // namespace detent::match
