#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include <detent/fields.hpp>
#include <detent/maths.hpp>

namespace detent {

/// A direction in 65,536ths of a turn, from the x axis towards the y axis. Sums wrap and are exact, so a heading never
/// drifts, and every value is legal, so it can be a field of an `Input`.
struct Angle {
    static constexpr std::int32_t units_per_turn = 65536;

    std::uint16_t units = 0;
    DETENT_FIELDS(Angle, units)

    /// Wraps any count of units into one turn.
    [[nodiscard]] static constexpr Angle from_units(std::int64_t count) { return {static_cast<std::uint16_t>(count)}; }

    /// The nearest angle, with halves away from zero. Zero for a NaN, an infinity, or 2^47 turns or more.
    [[nodiscard]] static constexpr Angle from_turns(double value) {
        const double count = value * units_per_turn;
        if (!(count > -0x1p63 && count < 0x1p63)) return {};
        const auto whole = static_cast<std::int64_t>(count);
        const double fraction = count - static_cast<double>(whole);
        return from_units(whole + static_cast<std::int64_t>(2 * fraction));
    }
    [[nodiscard]] static constexpr Angle from_degrees(double value) { return from_turns(value / 360); }
    [[nodiscard]] static constexpr Angle from_radians(double value) { return from_turns(value / radians_per_turn); }

    /// From -32,768 to 32,767. `(to - from).signed_units()` is the shorter way round.
    [[nodiscard]] constexpr std::int32_t signed_units() const { return static_cast<std::int16_t>(units); }

    /// From zero to just under a full turn.
    [[nodiscard]] constexpr float turns() const { return static_cast<float>(units) / units_per_turn; }
    [[nodiscard]] constexpr float degrees() const { return turns() * 360; }
    [[nodiscard]] constexpr float radians() const { return static_cast<float>(turns() * radians_per_turn); }

    /// From minus half a turn to just under half a turn.
    [[nodiscard]] constexpr float signed_turns() const { return static_cast<float>(signed_units()) / units_per_turn; }
    [[nodiscard]] constexpr float signed_degrees() const { return signed_turns() * 360; }
    [[nodiscard]] constexpr float signed_radians() const {
        return static_cast<float>(signed_turns() * radians_per_turn);
    }

    friend constexpr bool operator==(Angle, Angle) = default;
    friend constexpr Angle operator-(Angle a) { return from_units(-a.units); }
    friend constexpr Angle operator+(Angle a, Angle b) { return from_units(a.units + b.units); }
    friend constexpr Angle operator-(Angle a, Angle b) { return from_units(a.units - b.units); }
    constexpr Angle& operator+=(Angle other) { return *this = *this + other; }
    constexpr Angle& operator-=(Angle other) { return *this = *this - other; }

    /// Whole multiples only: half of a direction has two answers. To scale a turn, use `lerp(Angle{}, turn, t)`.
    friend constexpr Angle operator*(Angle a, std::integral auto count) {
        return from_units(std::int64_t{a.units} * static_cast<std::uint16_t>(count));
    }
    friend constexpr Angle operator*(std::integral auto count, Angle a) { return a * count; }

private:
    static constexpr double radians_per_turn = 2 * 3.14159265358979323846;
};

/// The floats nearest to the true values, so a quarter turn gives exactly 1 and +0.
[[nodiscard]] SinCos sincos(Angle angle);
[[nodiscard]] inline float sin(Angle angle) { return sincos(angle).sin; }
[[nodiscard]] inline float cos(Angle angle) { return sincos(angle).cos; }

/// Goes the shorter way round. Between opposite directions, it turns the negative way.
[[nodiscard]] constexpr Angle lerp(Angle from, Angle to, float t) {
    return from + Angle::from_turns(static_cast<double>((to - from).signed_turns()) * static_cast<double>(t));
}

/// Turns the shorter way round by at most `max_step`, and stops at `to`.
[[nodiscard]] constexpr Angle turn_towards(Angle from, Angle to, Angle max_step) {
    const std::int32_t limit = max_step.units;
    return from + Angle::from_units(std::clamp((to - from).signed_units(), -limit, limit));
}

}  // namespace detent
