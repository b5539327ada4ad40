// The four approximations from which every function is estimated. None has a branch or a table.
#pragma once

#include <bit>
#include <cstdint>
#include <numbers>

#include "constants.hpp"
#include "lanes.hpp"

namespace detent::maths {

/// Adding this rounds a double to an integer, which then sits in the low bits of the sum.
inline constexpr double integer_shift = 0x1.8p52;

/// Up to here, `sine` may multiply `short_pi_head` by a count of quarter turns without rounding.
inline constexpr float sine_limit = 0x1p20F;

/// sin(x - half_turns * pi), negated where `parity` holds an odd integer in its low bits.
template <class L>
[[gnu::always_inline]] inline Doubles<L> reduced_sine(Doubles<L> x, Doubles<L> half_turns, Doubles<L> parity) {
    const Doubles<L> rough = L::mul_add(half_turns, splat<L>(-short_pi_head), x);
    const Doubles<L> rest = L::mul_add(half_turns, splat<L>(-short_pi_tail), rough);
    return flip<L>(rest, to_bits<L>(parity) << 63) * polynomial<L, sine_terms>(rest * rest);
}

template <class L>
[[gnu::always_inline]] inline Doubles<L> sine(Doubles<L> x) {
    const Doubles<L> shifted = L::mul_add(x, splat<L>(std::numbers::inv_pi), splat<L>(integer_shift));
    return reduced_sine<L>(x, shifted - integer_shift, shifted);
}

/// sin(x + phase * pi). A phase of one half gives the cosine.
template <class L>
[[gnu::always_inline]] inline Doubles<L> sine(Doubles<L> x, Doubles<L> phase) {
    const Doubles<L> shifted = L::mul_add(x, splat<L>(std::numbers::inv_pi), phase) + integer_shift;
    return reduced_sine<L>(x, (shifted - integer_shift) - phase, shifted);
}

/// atan(y / x) for y and x that are not negative. NaN where both are zero or both infinite.
template <class L>
[[gnu::always_inline]] inline Doubles<L> arctangent(Doubles<L> y, Doubles<L> x) {
    // Turns the point back by 0, 45 or 90 degrees, whichever leaves it nearest to the x axis.
    constexpr double tan_eighth_pi = std::numbers::sqrt2 - 1;
    const Doubles<L> zero{};
    const Doubles<L> eighth_turn = splat<L>(std::numbers::pi / 4);
    const auto past_first = y > tan_eighth_pi * x;
    const auto before_last = x >= tan_eighth_pi * y;
    const Doubles<L> rise = (before_last ? y : zero) - (past_first ? x : zero);
    const Doubles<L> run = (before_last ? x : zero) + (past_first ? y : zero);
    const Doubles<L> turned = (past_first ? eighth_turn : zero) + (before_last ? zero : eighth_turn);
    const Doubles<L> slope = rise / run;
    return L::mul_add(slope, polynomial<L, arctangent_terms>(slope * slope), turned);
}

/// 2^x for |x| below 1022.
template <class L>
[[gnu::always_inline]] inline Doubles<L> binary_power(Doubles<L> x) {
    constexpr double biased_shift = integer_shift + 1023;
    const Doubles<L> shifted = x + biased_shift;
    const Doubles<L> scale = from_bits<L>(to_bits<L>(shifted) << 52);
    return scale * polynomial<L, exp2_terms>(x - (shifted - biased_shift));
}

/// log2(x) for positive, finite x that came from a float.
template <class L>
[[gnu::always_inline]] inline Doubles<L> binary_logarithm(Doubles<L> x) {
    // Splits x into 2^exponent times a mantissa between sqrt(1/2) and sqrt(2).
    constexpr auto one = std::bit_cast<std::uint64_t>(1.0);
    constexpr auto least = std::bit_cast<std::uint64_t>(std::numbers::sqrt2 / 2);
    constexpr auto shift = std::bit_cast<std::uint64_t>(integer_shift);
    constexpr std::uint64_t fraction_bits = (std::uint64_t{1} << 52) - 1;
    const Bits<L> moved = to_bits<L>(x) + (one - least);
    const Doubles<L> exponent = from_bits<L>((moved >> 52) | shift) - (integer_shift + 1023);
    const Doubles<L> mantissa = from_bits<L>((moved & fraction_bits) + least);
    const Doubles<L> ratio = (mantissa - 1.0) / (mantissa + 1.0);
    return L::mul_add(ratio, polynomial<L, log2_terms>(ratio * ratio), exponent);
}

}  // namespace detent::maths
