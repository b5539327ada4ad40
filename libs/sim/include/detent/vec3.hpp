#pragma once

#include <cmath>

#include <detent/fields.hpp>
#include <detent/maths.hpp>
#include <detent/vec2.hpp>

namespace detent {

/// A point or a displacement in space. Detent does not say which axis is up.
struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;
    DETENT_FIELDS(Vec3, x, y, z)

    friend constexpr bool operator==(Vec3, Vec3) = default;
    friend constexpr Vec3 operator-(Vec3 v) { return {-v.x, -v.y, -v.z}; }
    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator*(Vec3 v, float scale) { return {v.x * scale, v.y * scale, v.z * scale}; }
    friend constexpr Vec3 operator*(float scale, Vec3 v) { return v * scale; }
    friend constexpr Vec3 operator/(Vec3 v, float divisor) { return {v.x / divisor, v.y / divisor, v.z / divisor}; }
    constexpr Vec3& operator+=(Vec3 other) { return *this = *this + other; }
    constexpr Vec3& operator-=(Vec3 other) { return *this = *this - other; }
    constexpr Vec3& operator*=(float scale) { return *this = *this * scale; }
    constexpr Vec3& operator/=(float divisor) { return *this = *this / divisor; }
};

namespace detail {

constexpr double wide_square(Vec3 v) { return wide_square(v.x) + wide_square(v.y) + wide_square(v.z); }

constexpr Vec3 scaled(Vec3 v, double scale) { return {scaled(v.x, scale), scaled(v.y, scale), scaled(v.z, scale)}; }

}  // namespace detail

[[nodiscard]] constexpr float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

/// The x axis crossed with the y axis is the z axis.
[[nodiscard]] constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

[[nodiscard]] constexpr float length_squared(Vec3 v) { return dot(v, v); }
[[nodiscard]] constexpr float distance_squared(Vec3 a, Vec3 b) { return length_squared(b - a); }

/// Neither overflows nor underflows on the way.
[[nodiscard]] inline float length(Vec3 v) { return static_cast<float>(std::sqrt(detail::wide_square(v))); }
[[nodiscard]] inline float distance(Vec3 a, Vec3 b) { return length(b - a); }

/// The unit vector along any finite `v`, however short. Zero stays zero.
[[nodiscard]] inline Vec3 normalize(Vec3 v) {
    const double square = detail::wide_square(v);
    return square == 0 ? Vec3{} : detail::scaled(v, 1 / std::sqrt(square));
}

/// `v`, shortened to `max_length` if it is longer. A negative limit counts as zero.
[[nodiscard]] inline Vec3 clamp_length(Vec3 v, float max_length) {
    if (max_length <= 0) return {};
    return length(v) <= max_length ? v : normalize(v) * max_length;
}

/// Moves by at most `max_step`, and stops exactly at `to`.
[[nodiscard]] inline Vec3 move_towards(Vec3 from, Vec3 to, float max_step) {
    return distance(from, to) <= max_step ? to : from + clamp_length(to - from, max_step);
}

[[nodiscard]] constexpr Vec3 lerp(Vec3 from, Vec3 to, float t) {
    return {lerp(from.x, to.x, t), lerp(from.y, to.y, t), lerp(from.z, to.z, t)};
}

/// `v` after bouncing off a surface whose `normal` has unit length.
[[nodiscard]] constexpr Vec3 reflect(Vec3 v, Vec3 normal) { return v - normal * (2 * dot(v, normal)); }

}  // namespace detent
