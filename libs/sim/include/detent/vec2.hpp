#pragma once

#include <cmath>

#include <detent/angle.hpp>
#include <detent/fields.hpp>
#include <detent/maths.hpp>

namespace detent {

/// A point or a displacement in the plane.
struct Vec2 {
    float x = 0;
    float y = 0;
    DETENT_FIELDS(Vec2, x, y)

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator-(Vec2 v) { return {-v.x, -v.y}; }
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 v, float scale) { return {v.x * scale, v.y * scale}; }
    friend constexpr Vec2 operator*(float scale, Vec2 v) { return v * scale; }
    friend constexpr Vec2 operator/(Vec2 v, float divisor) { return {v.x / divisor, v.y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
    constexpr Vec2& operator*=(float scale) { return *this = *this * scale; }
    constexpr Vec2& operator/=(float divisor) { return *this = *this / divisor; }
};

namespace detail {

/// In double, no float's square overflows or vanishes.
constexpr double wide_square(float x) { return static_cast<double>(x) * static_cast<double>(x); }

constexpr float scaled(float x, double scale) { return static_cast<float>(static_cast<double>(x) * scale); }

constexpr double wide_square(Vec2 v) { return wide_square(v.x) + wide_square(v.y); }

constexpr Vec2 scaled(Vec2 v, double scale) { return {scaled(v.x, scale), scaled(v.y, scale)}; }

}  // namespace detail

[[nodiscard]] constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }

/// Positive if `b` is on the side of `a` where angles grow.
[[nodiscard]] constexpr float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

[[nodiscard]] constexpr float length_squared(Vec2 v) { return dot(v, v); }
[[nodiscard]] constexpr float distance_squared(Vec2 a, Vec2 b) { return length_squared(b - a); }

/// Neither overflows nor underflows on the way.
[[nodiscard]] inline float length(Vec2 v) { return static_cast<float>(std::sqrt(detail::wide_square(v))); }
[[nodiscard]] inline float distance(Vec2 a, Vec2 b) { return length(b - a); }

/// The unit vector along any finite `v`, however short. Zero stays zero.
[[nodiscard]] inline Vec2 normalize(Vec2 v) {
    const double square = detail::wide_square(v);
    return square == 0 ? Vec2{} : detail::scaled(v, 1 / std::sqrt(square));
}

/// `v`, shortened to `max_length` if it is longer. A negative limit counts as zero.
[[nodiscard]] inline Vec2 clamp_length(Vec2 v, float max_length) {
    if (max_length <= 0) return {};
    return length(v) <= max_length ? v : normalize(v) * max_length;
}

/// Moves by at most `max_step`, and stops exactly at `to`.
[[nodiscard]] inline Vec2 move_towards(Vec2 from, Vec2 to, float max_step) {
    return distance(from, to) <= max_step ? to : from + clamp_length(to - from, max_step);
}

[[nodiscard]] constexpr Vec2 lerp(Vec2 from, Vec2 to, float t) {
    return {lerp(from.x, to.x, t), lerp(from.y, to.y, t)};
}

/// `v` after bouncing off a surface whose `normal` has unit length.
[[nodiscard]] constexpr Vec2 reflect(Vec2 v, Vec2 normal) { return v - normal * (2 * dot(v, normal)); }

/// `v` rotated by a quarter turn.
[[nodiscard]] constexpr Vec2 perpendicular(Vec2 v) { return {-v.y, v.x}; }

/// Rotates from the x axis towards the y axis. For radians, pass `sincos(radians)`.
[[nodiscard]] constexpr Vec2 rotate(Vec2 v, SinCos by) {
    return {v.x * by.cos - v.y * by.sin, v.x * by.sin + v.y * by.cos};
}
[[nodiscard]] inline Vec2 rotate(Vec2 v, Angle by) { return rotate(v, sincos(by)); }

/// The unit vector that points along `angle`.
[[nodiscard]] inline Vec2 direction(Angle angle) {
    const SinCos both = sincos(angle);
    return {both.cos, both.sin};
}

/// The angle along which `v` points. Zero for a zero vector, whatever the signs of its zeros.
[[nodiscard]] inline Angle angle_of(Vec2 v) { return v == Vec2{} ? Angle{} : Angle::from_radians(atan2(v.y, v.x)); }

}  // namespace detent
