#pragma once

#include <detent/angle.hpp>
#include <detent/fields.hpp>
#include <detent/vec3.hpp>

namespace detent {

/// A rotation in space, as a quaternion of unit length. The default rotates nothing. Rounding makes a long chain of
/// products drift from unit length, so `normalize` an orientation that is updated every tick.
struct Quat {
    float x = 0;
    float y = 0;
    float z = 0;
    float w = 1;
    DETENT_FIELDS(Quat, x, y, z, w)

    /// A positive angle about the z axis takes x towards y. The axis may have any length; zero gives no rotation.
    [[nodiscard]] static Quat from_axis_angle(Vec3 axis, float radians);
    [[nodiscard]] static Quat from_axis_angle(Vec3 axis, Angle angle);

    /// About `rotation`, by its length in radians. Pass an angular velocity times a time step.
    [[nodiscard]] static Quat from_rotation_vector(Vec3 rotation);

    /// Takes the three axes to these, which must be of unit length and at right angles, with z = cross(x, y).
    [[nodiscard]] static Quat from_axes(Vec3 x_axis, Vec3 y_axis, Vec3 z_axis);

    /// The least rotation that points `from` along `to`. They may have any length; zero gives no rotation.
    [[nodiscard]] static Quat between(Vec3 from, Vec3 to);

    /// Compares components: `q` and `-q` differ, though they are one rotation.
    friend constexpr bool operator==(Quat, Quat) = default;
    friend constexpr Quat operator-(Quat q) { return {-q.x, -q.y, -q.z, -q.w}; }

    /// Rotates by `b`, and then by `a`.
    friend constexpr Quat operator*(Quat a, Quat b) {
        return {a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y + a.y * b.w + a.z * b.x - a.x * b.z,
                a.w * b.z + a.z * b.w + a.x * b.y - a.y * b.x, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
    }
    constexpr Quat& operator*=(Quat other) { return *this = *this * other; }
};

[[nodiscard]] constexpr float dot(Quat a, Quat b) { return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; }

/// The opposite rotation.
[[nodiscard]] constexpr Quat inverse(Quat q) { return {-q.x, -q.y, -q.z, q.w}; }

[[nodiscard]] constexpr Vec3 rotate(Vec3 v, Quat by) {
    const Vec3 axis{by.x, by.y, by.z};
    const Vec3 swing = 2 * cross(axis, v);
    return v + by.w * swing + cross(axis, swing);
}

/// Restores unit length. All zeros give no rotation.
[[nodiscard]] Quat normalize(Quat q);

/// The axis of `q` times its angle in radians, which is at most pi.
[[nodiscard]] Vec3 rotation_vector(Quat q);

/// The angle of the rotation from `a` to `b`, from 0 to pi.
[[nodiscard]] float radians_between(Quat a, Quat b);

/// Goes the shorter way round at a constant rate, from exactly `from` at t = 0 to exactly `to` at t = 1.
[[nodiscard]] Quat slerp(Quat from, Quat to, float t);

/// Follows the arc of `slerp` for less work, at a rate that is not constant.
[[nodiscard]] Quat nlerp(Quat from, Quat to, float t);

/// Turns the shorter way round by at most `max_radians`, and stops exactly at `to`. A negative limit counts as zero.
[[nodiscard]] Quat turn_towards(Quat from, Quat to, float max_radians);

}  // namespace detent
