#include <algorithm>
#include <cmath>

#include <detent/quat.hpp>

namespace detent {
namespace {

Vec3 vector_part(Quat q) { return {q.x, q.y, q.z}; }

Quat from_parts(Vec3 vector, float scalar) { return {vector.x, vector.y, vector.z, scalar}; }

Quat from_half_angle(Vec3 axis, SinCos half) {
    return axis == Vec3{} ? Quat{} : from_parts(normalize(axis) * half.sin, half.cos);
}

/// Accurate for small angles too, unlike the arccosine of `w`.
float radians_of(Quat q) { return 2 * atan2(length(vector_part(q)), std::abs(q.w)); }

Vec3 any_perpendicular(Vec3 v) { return std::abs(v.x) > std::abs(v.z) ? Vec3{-v.y, v.x, 0} : Vec3{0, -v.z, v.y}; }

}  // namespace

Quat Quat::from_axis_angle(Vec3 axis, float radians) { return from_half_angle(axis, sincos(radians / 2)); }

Quat Quat::from_axis_angle(Vec3 axis, Angle angle) {
    // Half of an odd count is not an Angle. An even one takes the exact way, so that half a turn has w = 0.
    if (angle.units % 2 == 1) return from_axis_angle(axis, angle.signed_radians());
    return from_half_angle(axis, sincos(Angle::from_units(angle.signed_units() / 2)));
}

Quat Quat::from_rotation_vector(Vec3 rotation) { return from_axis_angle(rotation, length(rotation)); }

Quat Quat::from_axes(Vec3 x_axis, Vec3 y_axis, Vec3 z_axis) {
    // Each candidate is the answer times four times one of its components. The largest suffers least from rounding.
    const Vec3 skew{y_axis.z - z_axis.y, z_axis.x - x_axis.z, x_axis.y - y_axis.x};
    const float xy = x_axis.y + y_axis.x;
    const float yz = y_axis.z + z_axis.y;
    const float zx = z_axis.x + x_axis.z;
    const float trace = x_axis.x + y_axis.y + z_axis.z;
    const float largest = std::max({trace, x_axis.x, y_axis.y, z_axis.z});
    if (largest == trace) return normalize(from_parts(skew, 1 + trace));
    const float diagonal = 1 + 2 * largest - trace;
    if (largest == x_axis.x) return normalize(Quat{diagonal, xy, zx, skew.x});
    if (largest == y_axis.y) return normalize(Quat{xy, diagonal, yz, skew.y});
    return normalize(Quat{zx, yz, diagonal, skew.z});
}

Quat Quat::between(Vec3 from, Vec3 to) {
    if (from == Vec3{} || to == Vec3{}) return {};
    const Vec3 start = normalize(from);
    const Vec3 end = normalize(to);
    // Near half a turn, the sum is exact where a dot or cross product of the two would be mostly rounding error.
    const Vec3 sum = start + end;
    const Vec3 axis = cross(start, sum);
    if (dot(start, end) < 0 && length(axis) < 0x1p-21F) return from_parts(normalize(any_perpendicular(start)), 0);
    return normalize(from_parts(axis, length_squared(sum) / 2));
}

Quat normalize(Quat q) {
    const double square = detail::wide_square(vector_part(q)) + detail::wide_square(q.w);
    if (square == 0) return {};
    const double scale = 1 / std::sqrt(square);
    return from_parts(detail::scaled(vector_part(q), scale), detail::scaled(q.w, scale));
}

Vec3 rotation_vector(Quat q) { return normalize(vector_part(q.w < 0 ? -q : q)) * radians_of(q); }

float radians_between(Quat a, Quat b) { return a == b ? 0 : radians_of(inverse(a) * b); }

Quat slerp(Quat from, Quat to, float t) {
    if (t == 0) return from;
    if (t == 1) return to;
    return normalize(from * Quat::from_rotation_vector(rotation_vector(inverse(from) * to) * t));
}

Quat nlerp(Quat from, Quat to, float t) {
    const Quat nearer = dot(from, to) < 0 ? -to : to;
    return normalize(from_parts(lerp(vector_part(from), vector_part(nearer), t), lerp(from.w, nearer.w, t)));
}

Quat turn_towards(Quat from, Quat to, float max_radians) {
    const float step = std::max(max_radians, 0.0F);
    const float whole = radians_between(from, to);
    return whole <= step ? to : slerp(from, to, step / whole);
}

}  // namespace detent
