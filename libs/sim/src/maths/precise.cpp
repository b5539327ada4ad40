// Plain Taylor series, each long enough that its first missing term is below 2^-104.
#include "precise.hpp"

#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "constants.hpp"
#include "quarter_turns.hpp"

namespace detent::maths::precise {
namespace {

constexpr DoubleDouble one{1};
constexpr DoubleDouble pi = exact_sum(pi_head, pi_tail);
constexpr DoubleDouble ln2 = exact_sum(ln2_head, ln2_tail);

DoubleDouble whole(int value) { return {static_cast<double>(value)}; }

DoubleDouble absolute(DoubleDouble x) { return x.head < 0 ? -x : x; }

double power_of_two(int exponent) { return std::bit_cast<double>(static_cast<std::uint64_t>(exponent + 1023) << 52); }

/// sin(x + quarters * pi/2) for |x| <= pi/4.
DoubleDouble sine_series(DoubleDouble x, unsigned quarters) {
    const bool cosine = quarters % 2 == 1;
    const DoubleDouble square = x * x;
    DoubleDouble sum = one;
    for (int power = cosine ? 26 : 27; power > 1; power -= 2) sum = one - sum * (square / whole(power * (power - 1)));
    if (!cosine) sum = sum * x;
    return quarters % 4 < 2 ? sum : -sum;
}

/// sin(x + quarters * pi/2) for x >= 0.
DoubleDouble shifted_sine(float x, unsigned quarters) {
    if (x < 0.75F) return sine_series({x}, quarters);
    const QuarterTurns turns = to_quarter_turns(x);
    return sine_series(turns.rest * (pi + pi), turns.count + quarters);
}

/// For |x| < 0.18, this is atanh(x) when `square` is x^2, and atan(x) when it is -x^2.
DoubleDouble odd_series(DoubleDouble x, DoubleDouble square) {
    DoubleDouble sum;
    for (int power = 41; power > 0; power -= 2) sum = one / whole(power) + sum * square;
    return sum * x;
}

/// atan(slope) for a slope from 0 to 1.
DoubleDouble shallow_angle(DoubleDouble slope) {
    int parts = 1;
    while (slope.head >= 0.18) {
        slope = slope / (one + square_root(one + slope * slope));
        parts *= 2;
    }
    return whole(parts) * odd_series(slope, -(slope * slope));
}

}  // namespace

DoubleDouble sin(float x) { return shifted_sine(std::abs(x), x < 0 ? 2 : 0); }

DoubleDouble cos(float x) { return shifted_sine(std::abs(x), 1); }

DoubleDouble exp(DoubleDouble x) {
    const auto exponent = static_cast<int>(std::floor(x.head * std::numbers::log2e + 0.5));
    const DoubleDouble rest = x - whole(exponent) * ln2;
    DoubleDouble sum = one;
    for (int power = 22; power > 0; --power) sum = one + sum * (rest / whole(power));
    return sum * DoubleDouble{power_of_two(exponent)};
}

DoubleDouble log(float x) {
    const int exponent = static_cast<int>(std::bit_cast<std::uint64_t>(x * std::numbers::sqrt2) >> 52) - 1023;
    const DoubleDouble mantissa{x * power_of_two(-exponent)};
    const DoubleDouble ratio = (mantissa - one) / (mantissa + one);
    return whole(exponent) * ln2 + whole(2) * odd_series(ratio, ratio * ratio);
}

DoubleDouble atan2(DoubleDouble y, DoubleDouble x) {
    const DoubleDouble rise = absolute(y);
    const DoubleDouble run = absolute(x);
    DoubleDouble angle = rise.head > run.head ? pi / whole(2) - shallow_angle(run / rise) : shallow_angle(rise / run);
    if (x.head < 0) angle = pi - angle;
    return std::signbit(y.head) ? -angle : angle;
}

float to_float(DoubleDouble x) {
    // Rounding to odd first keeps the second rounding from mistaking a value near a tie for one.
    auto bits = std::bit_cast<std::uint64_t>(x.head);
    if (x.tail != 0 && bits % 2 == 0) bits = (x.tail > 0) == (x.head > 0) ? bits + 1 : bits - 1;
    return static_cast<float>(std::bit_cast<double>(bits));
}

}  // namespace detent::maths::precise
