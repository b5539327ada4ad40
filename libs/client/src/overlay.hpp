#pragma once

#include "connection.hpp"

namespace detent {

/// The debug window of one match, for any game.
class Overlay {
public:
    /// Call it after every update of the client, with how long that took, whether or not the overlay is shown.
    void record(const AnyMatchClient& client, Time update_time);
    void draw(Connection& connection);

private:
    /// The last few seconds of a figure.
    class Graph {
    public:
        void add(float value);
        void draw(const char* label, const char* unit, float least_range) const;

    private:
        std::array<float, 240> values_{};
        std::size_t next_ = 0;
    };

    void draw_state(const AnyMatchClient& client);

    Graph round_trip_ms_;
    Graph rollback_ticks_;
    Graph tick_us_;
    std::uint64_t ticks_run_ = 0;
    int added_latency_ms_ = 0;
    int added_loss_percent_ = 0;
    std::vector<std::byte> state_bytes_;
};

}  // namespace detent
