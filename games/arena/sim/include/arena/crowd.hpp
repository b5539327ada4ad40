#pragma once

#include <arena/state.hpp>

#include <bit>

namespace arena {

/// A set of seats, which a range-for visits in order.
struct SeatSet {
    static_assert(seat_count <= 64);
    std::uint64_t bits = 0;

    [[nodiscard]] SeatSet without(int seat) const { return {bits & ~(std::uint64_t{1} << seat)}; }

    [[nodiscard]] SeatSet begin() const { return *this; }
    [[nodiscard]] static SeatSet end() { return {}; }
    int operator*() const { return std::countr_zero(bits); }
    void operator++() { bits &= bits - 1; }
    bool operator==(const SeatSet&) const = default;
};

/// Finds the living players near a place without looking at all of them. It keeps the seats in each band of columns
/// and in each band of rows; those in a box are in both.
class Crowd {
public:
    void rebuild(const State& state);

    [[nodiscard]] SeatSet living() const { return living_; }

    /// All who touch the box with these opposite corners, even if they have moved for a tick since, and maybe more.
    [[nodiscard]] SeatSet between(Vec2 a, Vec2 b) const;
    [[nodiscard]] SeatSet around(Vec2 point, float radius) const {
        return between(point - Vec2{radius, radius}, point + Vec2{radius, radius});
    }

private:
    static constexpr int band_width = 4;
    using Bands = std::array<std::uint64_t, max_level_side / band_width>;

    static int band_at(float coordinate);
    static std::uint64_t gather(const Bands& bands, float a, float b);

    Bands columns_{};
    Bands rows_{};
    SeatSet living_;
};

}  // namespace arena
