#pragma once

#include <detent/transport.hpp>

#include <cmath>
#include <vector>

namespace detent::match {

using Bytes = std::span<const std::byte>;

/// Wider than a step's tick number, so that no sum or difference of two can wrap.
using TickNumber = std::int64_t;

/// Clock readings travel in this many parts of a tick.
inline constexpr std::int64_t parts_per_tick = 64;

/// No counter that travels reaches this, so sums of a few cannot overflow and each is exact as a double.
inline constexpr std::int64_t max_counter = std::int64_t{1} << 48;

[[nodiscard]] inline double to_ticks(Time time, int ticks_per_second) {
    return static_cast<double>(time.count()) * 1e-9 * ticks_per_second;
}

[[nodiscard]] inline TickNumber to_whole_ticks(Time time, int ticks_per_second) {
    return std::llround(to_ticks(time, ticks_per_second));
}

/// The `index`th of the equal parts of `all`.
template <class Vector>
[[nodiscard]] auto slice(Vector& all, std::size_t index, std::size_t size) {
    return std::span(all).subspan(index * size, size);
}

/// Finds a counter's slot in a ring of at least the size asked for, without dividing.
class RingIndex {
public:
    explicit RingIndex(std::int64_t least_size) {
        while (static_cast<std::int64_t>(size_) < least_size) size_ *= 2;
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::size_t operator()(std::int64_t number) const {
        return static_cast<std::size_t>(number) & (size_ - 1);
    }

private:
    std::size_t size_ = 1;
};

}  // namespace detent::match
