#pragma once

#include <detent/transport.hpp>

#include <algorithm>

namespace detent::net {

/// Allows a steady rate, and bursts after a quiet spell. It starts full.
class TokenBucket {
public:
    TokenBucket() = default;
    TokenBucket(int per_second, int burst)
        : cost_(Time(std::chrono::seconds(1)) / per_second), depth_(cost_ * std::max(burst, 1)) {}

    [[nodiscard]] bool take(Time now, int count = 1) {
        const Time full_at = std::max(full_at_, now) + cost_ * count;
        if (full_at > now + depth_) return false;
        full_at_ = full_at;
        return true;
    }

private:
    Time cost_{};  ///< Zero allows everything.
    Time depth_{};
    Time full_at_ = Time::min();
};

}  // namespace detent::net
