// Elementary functions of floats that give the same bits on every platform.
//
// Each returns the float nearest to the true value, so mathematics defines the result and no release can change it.
// Zeros, infinities and NaNs behave as in <cmath>, except that every NaN result is `canonical_nan`.
#pragma once

#include <cmath>
#include <concepts>
#include <cstdint>
#include <limits>
#include <type_traits>
#include <utility>

namespace detent {

inline constexpr float pi = 3.14159265358979323846F;
inline constexpr float tau = 2 * pi;

/// The only NaN that the functions of this header return: 0x7FC00000.
inline constexpr float canonical_nan = std::numeric_limits<float>::quiet_NaN();

struct SinCos {
    float sin = 0;
    float cos = 1;
};

/// `x` is in radians, and may be of any size.
[[nodiscard]] float sin(float x);
[[nodiscard]] float cos(float x);
[[nodiscard]] float tan(float x);

/// The bits of `sin(x)` and `cos(x)`, in little more than the time of one.
[[nodiscard]] SinCos sincos(float x);

/// Radians. NaN if `x` is outside [-1, 1], so clamp a dot product first.
[[nodiscard]] float asin(float x);
[[nodiscard]] float acos(float x);

/// Radians, from -pi/2 to pi/2.
[[nodiscard]] float atan(float x);

/// The direction of the point (x, y) in radians, from -pi to pi. `atan2(0.0F, 0.0F)` is 0.
[[nodiscard]] float atan2(float y, float x);

[[nodiscard]] float exp(float x);

/// The natural logarithm. NaN if `x` is negative.
[[nodiscard]] float log(float x);

/// NaN if `x` is negative and `y` is not a whole number.
[[nodiscard]] float pow(float x, float y);

/// The square root of x^2 + y^2, with no overflow or underflow on the way.
[[nodiscard]] float hypot(float x, float y);

/// `std::sqrt`, which is exact everywhere, but for the bits of its NaN.
[[nodiscard]] inline float sqrt(float x) {
    // Clang takes one NaN to be as good as another, and would drop a test around a bare std::sqrt.
    return x >= 0 ? std::copysign(std::sqrt(std::abs(x)), x) : canonical_nan;
}

/// The nearest whole number. Halves go away from zero.
[[nodiscard]] inline float round(float x) {
    if (!(std::abs(x) < 0x1p23F)) return std::isnan(x) ? canonical_nan : x;
    // In float, the sum would round 0.49999997 up to 1.
    const double raised = static_cast<double>(std::abs(x)) + 0.5;
    return std::copysign(static_cast<float>(static_cast<std::int32_t>(raised)), x);
}

/// `from` at t = 0, `to` at t = 1, and never outside them in between, as long as `to - from` is finite.
/// Any other `t` extrapolates.
[[nodiscard]] constexpr float lerp(float from, float to, float t) {
    const float result = t == 1 ? to : from + t * (to - from);
    return result == result ? result : canonical_nan;  // NOLINT(misc-redundant-expression): isnan is not constexpr.
}

namespace detail {

template <class T>
concept SaturatingInteger = std::integral<T> && !std::same_as<T, bool> && !std::same_as<T, char>;

template <class... Ts>
concept NotAllFloat = (std::is_arithmetic_v<Ts> && ...) && !(std::same_as<Ts, float> && ...);

}  // namespace detail

/// Drops the fraction, as a cast does. Where a cast is undefined, and differs between CPUs, this gives the nearest
/// value of `Integer`, or 0 for a NaN. To round to nearest, write `saturate_cast<int>(round(x))`.
template <detail::SaturatingInteger Integer, class Float>
    requires std::same_as<Float, float> || std::same_as<Float, double>
[[nodiscard]] constexpr Integer saturate_cast(Float x) {
    constexpr Integer least = std::numeric_limits<Integer>::min();
    constexpr Integer most = std::numeric_limits<Integer>::max();
    // `most` may round up to a power of two, which is then the first value out of range.
    if (x >= static_cast<Float>(most)) return most;
    if (x > static_cast<Float>(least)) return static_cast<Integer>(x);
    return x < 0 ? least : Integer{0};
}

/// The value of `Integer` nearest to another integer.
template <detail::SaturatingInteger Integer, detail::SaturatingInteger From>
[[nodiscard]] constexpr Integer saturate_cast(From x) {
    if (std::in_range<Integer>(x)) return static_cast<Integer>(x);
    return x > 0 ? std::numeric_limits<Integer>::max() : std::numeric_limits<Integer>::min();
}

// A double or an integer would be rounded to float without a word, so these calls do not compile.
// clang-format off
template <class X> requires detail::NotAllFloat<X> void sin(X) = delete;     // Pass a float.
template <class X> requires detail::NotAllFloat<X> void cos(X) = delete;     // Pass a float.
template <class X> requires detail::NotAllFloat<X> void tan(X) = delete;     // Pass a float.
template <class X> requires detail::NotAllFloat<X> void sincos(X) = delete;  // Pass a float.
template <class X> requires detail::NotAllFloat<X> void asin(X) = delete;    // Pass a float.
template <class X> requires detail::NotAllFloat<X> void acos(X) = delete;    // Pass a float.
template <class X> requires detail::NotAllFloat<X> void atan(X) = delete;    // Pass a float.
template <class X> requires detail::NotAllFloat<X> void exp(X) = delete;     // Pass a float.
template <class X> requires detail::NotAllFloat<X> void log(X) = delete;     // Pass a float.
template <class X> requires detail::NotAllFloat<X> void sqrt(X) = delete;    // Pass a float.
template <class X> requires detail::NotAllFloat<X> void round(X) = delete;   // Pass a float.
template <class Y, class X> requires detail::NotAllFloat<Y, X> void atan2(Y, X) = delete;  // Pass floats.
template <class X, class Y> requires detail::NotAllFloat<X, Y> void pow(X, Y) = delete;    // Pass floats.
template <class X, class Y> requires detail::NotAllFloat<X, Y> void hypot(X, Y) = delete;  // Pass floats.
template <class A, class B, class T> requires detail::NotAllFloat<A, B, T> void lerp(A, B, T) = delete;  // Pass floats.
// clang-format on

}  // namespace detent
