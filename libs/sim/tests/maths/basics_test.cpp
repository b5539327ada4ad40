#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

#include <detent/angle.hpp>
#include <detent/maths.hpp>

#include "samples.hpp"

namespace detent {
namespace {

constexpr float endless = std::numeric_limits<float>::infinity();

std::uint32_t pattern(float x) { return std::bit_cast<std::uint32_t>(x); }

template <class T>
concept HasSine = requires(T x) { detent::sin(x); };

template <class T>
concept IsExponent = requires(T y) { detent::pow(2.0F, y); };

template <class T>
concept ScalesAngles = requires(T scale) { Angle{} * scale; };

TEST(Maths, RefusesDoublesAndIntegers) {
    static_assert(HasSine<float> && HasSine<Angle> && !HasSine<double> && !HasSine<int>);
    static_assert(IsExponent<float> && !IsExponent<double> && !IsExponent<int>);
    static_assert(ScalesAngles<int> && !ScalesAngles<float>);
}

TEST(Maths, EveryNanIsOnePattern) {
    const auto odd_nan = std::bit_cast<float>(0xFFC1'2345U);
    for (const float result : {canonical_nan, sqrt(-1.0F), sqrt(odd_nan), round(odd_nan), lerp(odd_nan, 1.0F, 0.5F),
                               lerp(endless, endless, 0.5F)}) {
        EXPECT_EQ(pattern(result), 0x7FC0'0000U);
    }
}

TEST(Maths, RoundAndSqrtMatchTheCLibrary) {
    std::vector<float> values = samples::singles(20'000);
    values.insert(values.end(), {1.5F, 2.5F, -2.5F, 8388606.5F});
    for (const float x : values) {
        if (std::isnan(x)) continue;
        ASSERT_EQ(pattern(round(x)), pattern(std::round(x))) << x;
        if (x < 0) continue;
        ASSERT_EQ(pattern(sqrt(x)), pattern(std::sqrt(x))) << x;
    }
}

TEST(Lerp, HitsBothEndsAndStaysBetweenThem) {
    Rng rng(3);
    for (int i = 0; i < 50'000; ++i) {
        const float from = samples::with_exponent(rng, -20, 20);
        const float to = samples::with_exponent(rng, -20, 20);
        ASSERT_EQ(lerp(from, to, 0.0F), from);
        ASSERT_EQ(lerp(from, to, 1.0F), to);
        for (const float t : {rng.unit(), 1 - 0x1p-24F}) {
            ASSERT_GE(lerp(from, to, t), std::min(from, to));
            ASSERT_LE(lerp(from, to, t), std::max(from, to));
        }
    }
    EXPECT_EQ(lerp(2.0F, 4.0F, 0.25F), 2.5F);
    EXPECT_EQ(lerp(2.0F, 4.0F, -2.0F), -2.0F);
}

template <class Integer>
void expect_saturation() {
    using Limits = std::numeric_limits<Integer>;
    const long double least = Limits::min();
    const long double most = Limits::max();
    std::vector<float> values = samples::singles(2000);
    for (const auto edge : {static_cast<float>(least), static_cast<float>(most)}) {
        values.insert(values.end(), {std::nextafter(edge, -endless), edge, std::nextafter(edge, endless)});
    }
    for (const float x : values) {
        const Integer expected = std::isnan(x) ? 0 : static_cast<Integer>(std::clamp<long double>(x, least, most));
        ASSERT_EQ(saturate_cast<Integer>(x), expected) << x;
        ASSERT_EQ(saturate_cast<Integer>(static_cast<double>(x)), expected) << x;
    }
}

TEST(SaturateCast, TruncatesAndClampsToEveryIntegerType) {
    expect_saturation<std::int8_t>();
    expect_saturation<std::uint8_t>();
    expect_saturation<std::int16_t>();
    expect_saturation<std::uint16_t>();
    expect_saturation<std::int32_t>();
    expect_saturation<std::uint32_t>();
    expect_saturation<std::int64_t>();
    expect_saturation<std::uint64_t>();
}

TEST(SaturateCast, ClampsIntegersWithoutPassingThroughFloat) {
    static_assert(saturate_cast<std::int32_t>(std::int64_t{16'777'217}) == 16'777'217);
    static_assert(saturate_cast<std::int8_t>(-129) == -128 && saturate_cast<std::int8_t>(128U) == 127);
    static_assert(saturate_cast<std::uint32_t>(-1) == 0 && saturate_cast<std::int32_t>(~0U) == 0x7FFF'FFFF);
}

TEST(Angle, WrapsExactly) {
    constexpr Angle quarter = Angle::from_degrees(90);
    static_assert(quarter.units == 16384 && quarter * 4 == Angle{} && -1 * quarter == -quarter);
    static_assert(Angle::from_degrees(-90) == quarter * 3 && Angle::from_turns(1000.25) == quarter);
    static_assert(Angle{65535} * 0x7FFF'FFFF'FFFF'FFFF == Angle{1});
    static_assert((Angle{10} - Angle{65530}).signed_units() == 16 && (quarter * 2).signed_degrees() == -180);
    static_assert(quarter.radians() == pi / 2 && (-quarter).signed_radians() == -pi / 2);
}

TEST(Angle, SurvivesEveryConversionAndBack) {
    for (int units = 0; units < Angle::units_per_turn; ++units) {
        const Angle angle = Angle::from_units(units);
        ASSERT_EQ(Angle::from_radians(angle.radians()), angle);
        ASSERT_EQ(Angle::from_radians(angle.signed_radians()), angle);
        ASSERT_EQ(Angle::from_degrees(angle.degrees()), angle);
        ASSERT_EQ(Angle::from_turns(angle.signed_turns()), angle);
    }
}

TEST(Angle, RoundsToTheNearestUnitAndTakesAnyNumber) {
    EXPECT_EQ(Angle::from_turns(0.49 / 65536).units, 0);
    EXPECT_EQ(Angle::from_turns(0.5 / 65536).units, 1);
    EXPECT_EQ(Angle::from_turns(-0.5 / 65536).units, 65535);
    for (const float wild : {endless, -endless, canonical_nan, 3e38F}) EXPECT_EQ(Angle::from_radians(wild), Angle{});
}

TEST(Angle, TurnsTheShorterWayRound) {
    const Angle before{65000};
    const Angle after{464};
    EXPECT_EQ(lerp(before, after, 0.5F).units, 65500);
    EXPECT_EQ(lerp(after, before, 1.0F), before);
    EXPECT_EQ(turn_towards(before, after, Angle{600}).units, 64);
    EXPECT_EQ(turn_towards(after, before, Angle{600}).units, 65400);
    EXPECT_EQ(turn_towards(before, after, Angle{40000}), after);
}

}  // namespace
}  // namespace detent
