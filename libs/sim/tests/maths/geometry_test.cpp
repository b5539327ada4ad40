#include <gtest/gtest.h>

#include <detent/quat.hpp>
#include <detent/rng.hpp>
#include <detent/save.hpp>
#include <detent/vec2.hpp>
#include <detent/vec3.hpp>

namespace detent {
namespace {

constexpr Vec3 x_axis{1, 0, 0};
constexpr Vec3 y_axis{0, 1, 0};
constexpr Vec3 z_axis{0, 0, 1};
constexpr float close = 2e-6F;

Vec3 any_direction(Rng& rng) {
    return normalize(Vec3{rng.between(-1.0F, 1.0F), rng.between(-1.0F, 1.0F), rng.between(-1.0F, 1.0F)});
}

Quat any_rotation(Rng& rng) {
    const Vec3 axis = any_direction(rng);
    return Quat::from_axis_angle(axis, rng.between(-tau, tau));
}

TEST(Geometry, SavesComponentsWithoutPadding) {
    EXPECT_EQ(save(Angle{0x1234}), (std::vector{std::byte{0x34}, std::byte{0x12}}));
    EXPECT_EQ(save(Vec2{1, 2}), save(std::array{1.0F, 2.0F}));
    EXPECT_EQ(save(Vec3{1, 2, 3}), save(std::array{1.0F, 2.0F, 3.0F}));
    EXPECT_EQ(save(Quat{}), save(std::array{0.0F, 0.0F, 0.0F, 1.0F}));
}

TEST(Vec2, DoesArithmetic) {
    Vec2 v{3, 4};
    EXPECT_EQ(dot(v, Vec2{2, -1}), 2);
    EXPECT_EQ(cross(v, Vec2{2, -1}), -11);
    EXPECT_EQ(distance(v, -v), 10);
    EXPECT_EQ(distance_squared(v, 2 * v), 25);
    EXPECT_EQ(reflect(v, Vec2{0, -1}), (Vec2{3, -4}));
    EXPECT_EQ(lerp(v, Vec2{5, 0}, 0.5F), (Vec2{4, 2}));
    EXPECT_EQ((((v += Vec2{2, 3}) *= 4) -= Vec2{2, 4}) /= 2, (Vec2{9, 12}));
}

TEST(Vec3, DoesArithmetic) {
    Vec3 v{2, 3, 6};
    EXPECT_EQ(dot(v, Vec3{1, -2, 3}), 14);
    EXPECT_EQ(cross(v, Vec3{1, -2, 4}), (Vec3{24, -2, -7}));
    EXPECT_EQ(distance(v, -v), 14);
    EXPECT_EQ(distance_squared(v, 2 * v), 49);
    EXPECT_EQ(reflect(v, z_axis), (Vec3{2, 3, -6}));
    EXPECT_EQ(lerp(v, Vec3{4, 1, 0}, 0.5F), (Vec3{3, 2, 3}));
    EXPECT_EQ((((v += Vec3{1, 2, 3}) *= 4) -= Vec3{2, 4, 6}) /= 2, (Vec3{5, 8, 15}));
}

template <class Vector>
void expect_sound_lengths(Vector v, float size) {
    EXPECT_EQ(normalize(Vector{}), Vector{});
    for (const float scale : {0x1p-149F, 1.0F, 0x1p120F}) {
        EXPECT_EQ(length(v * scale), size * scale);
        EXPECT_EQ(normalize(v * scale), v / size);
    }
    EXPECT_EQ(clamp_length(v, size), v);
    EXPECT_EQ(clamp_length(v, 1), v / size);
    EXPECT_EQ(clamp_length(v, -1), Vector{});
    EXPECT_EQ(move_towards(v, -v, 1), v - v / size);
    EXPECT_EQ(move_towards(v, v * 0.1F, size), v * 0.1F);
    EXPECT_EQ(move_towards(v, v, 0), v);
}

TEST(Vec2, MeasuresZeroTinyAndHugeVectors) { expect_sound_lengths(Vec2{3, -4}, 5); }

TEST(Vec3, MeasuresZeroTinyAndHugeVectors) { expect_sound_lengths(Vec3{2, -3, 6}, 7); }

TEST(Vec2, RotatesFromXTowardsY) {
    EXPECT_EQ(rotate(Vec2{3, 4}, Angle::from_degrees(90)), (Vec2{-4, 3}));
    EXPECT_EQ(perpendicular(Vec2{3, 4}), (Vec2{-4, 3}));
    EXPECT_LT(distance(rotate(Vec2{1, 1}, sincos(pi / 4)), Vec2{0, sqrt(2.0F)}), close);
}

TEST(Vec2, EveryDirectionGivesItsAngleBack) {
    for (int units = 0; units < Angle::units_per_turn; ++units) {
        ASSERT_EQ(angle_of(direction(Angle::from_units(units)) * 3).units, units);
    }
    EXPECT_EQ(angle_of(-Vec2{}), Angle{});
}

TEST(Quat, RotatesFromXTowardsYAboutZ) {
    EXPECT_LT(distance(rotate(x_axis, Quat::from_axis_angle(z_axis * 9, pi / 2)), y_axis), close);
    EXPECT_EQ(rotate(x_axis, Quat::from_axis_angle(z_axis, Angle::from_degrees(180))), -x_axis);
    for (const Angle angle : {Angle{1}, Angle{12'346}, Angle{50'001}, Angle{60'000}}) {
        const Vec3 turned = rotate(x_axis, Quat::from_axis_angle(z_axis, angle));
        EXPECT_LT(distance(turned, Vec3{cos(angle), sin(angle), 0}), close);
    }
}

TEST(Quat, ZerosGiveNoRotation) {
    EXPECT_EQ(Quat::from_axis_angle({}, 1.0F), Quat{});
    EXPECT_EQ(Quat::from_rotation_vector({}), Quat{});
    EXPECT_EQ(Quat::between({}, x_axis), Quat{});
    EXPECT_EQ(normalize(Quat{0, 0, 0, 0}), Quat{});
    EXPECT_EQ(rotation_vector(Quat{}), Vec3{});
}

TEST(Quat, ComposesInvertsAndConverts) {
    Rng rng(4);
    for (int i = 0; i < 5000; ++i) {
        const Quat a = any_rotation(rng);
        const Quat b = any_rotation(rng);
        const Vec3 v = any_direction(rng);
        ASSERT_LT(distance(rotate(v, a * b), rotate(rotate(v, b), a)), close);
        ASSERT_LT(distance(rotate(rotate(v, a), inverse(a)), v), close);
        ASSERT_LT(radians_between(Quat::from_rotation_vector(rotation_vector(a)), a), close);
        ASSERT_LT(radians_between(Quat::from_axes(rotate(x_axis, a), rotate(y_axis, a), rotate(z_axis, a)), a), close);
    }
}

TEST(Quat, BetweenHandlesEqualOppositeAndNearlyOppositeVectors) {
    Rng rng(5);
    for (int i = 0; i < 5000; ++i) {
        const Vec3 from = i < 3 ? std::array{x_axis, y_axis, z_axis}[i] : any_direction(rng);
        const Vec3 other = any_direction(rng);
        for (const Vec3 to : {other, from, -from, from * -3, other * 1e-3F - from, other * 1e-6F - from}) {
            ASSERT_LT(distance(rotate(from, Quat::between(from * 5, to)), normalize(to)), close);
        }
        const float apart = atan2(length(cross(from, other)), dot(from, other));
        ASSERT_NEAR(radians_between(Quat{}, Quat::between(from, other)), apart, close);
    }
}

TEST(Quat, InterpolatesTheShorterWayRound) {
    Rng rng(6);
    for (int i = 0; i < 5000; ++i) {
        const Quat from = any_rotation(rng);
        const Quat to = i % 10 == 0 ? -from : any_rotation(rng);
        const float whole = radians_between(from, to);
        const float t = rng.unit();
        ASSERT_LE(whole, pi);
        ASSERT_EQ(slerp(from, to, 0), from);
        ASSERT_EQ(slerp(from, to, 1), to);
        ASSERT_NEAR(radians_between(from, slerp(from, to, t)), whole * t, close);
        ASSERT_NEAR(radians_between(slerp(from, to, t), to), whole * (1 - t), close);
        ASSERT_LT(radians_between(nlerp(from, to, 0.5F), slerp(from, to, 0.5F)), close);
        ASSERT_NEAR(radians_between(turn_towards(from, to, 1), to), std::max(whole - 1, 0.0F), close);
    }
}

}  // namespace
}  // namespace detent
