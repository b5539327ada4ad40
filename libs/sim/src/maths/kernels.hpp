// The approximations from which every function is estimated. None has a branch or a table.
#pragma once

#include <bit>
#include <cstdint>
#include <numbers>

#include "../vetted/lanes.hpp"
#include "constants.hpp"

namespace detent::maths {

/// Adding this rounds a double to an integer, which then sits in the low bits of the sum.
inline constexpr double integer_shift = 0x1.8p52;

/// Up to here, the sines may multiply `short_pi_head` by a count of quarter turns without rounding.
inline constexpr float sine_limit = 0x1p20F;

/// x - count * pi / Parts.
template <class L, int Parts>
DETENT_KERNEL Doubles<L> subtract_pi(Doubles<L> x, Doubles<L> count) {
    const Doubles<L> rough = L::mul_add(count, splat<L>(-short_pi_head / Parts), x);
    return L::mul_add(count, splat<L>(-short_pi_tail / Parts), rough);
}

/// sin(x + phase * pi), for a phase that is a small multiple of 2^-15. One half gives the cosine.
template <class L>
DETENT_KERNEL Doubles<L> sine(Doubles<L> x, Doubles<L> phase) {
    // In a sum of this size the low 30 bits are the fraction, so a mask rounds down.
    const Doubles<L> origin = phase + 0x1.8p22;
    const Bits<L> shifted = to_bits<L>(L::mul_add(x, splat<L>(std::numbers::inv_pi), origin + 0.5));
    const Bits<L> half_turns = shifted & ~std::uint64_t{0} << 30;
    const Doubles<L> rest = subtract_pi<L, 1>(x, from_bits<L>(half_turns) - origin);
    const Bits<L> odd = half_turns << 33;
    return from_bits<L>(to_bits<L>(rest) ^ odd) * polynomial<L, sine_terms>(rest * rest);
}

/// The sine and cosine of what is left of an angle beside a whole number of quarter turns.
template <class L>
struct WithinQuarter {
    Doubles<L> shifted;  ///< Holds the count of quarter turns in its low bits.
    Doubles<L> sine;
    Doubles<L> cosine;
};

/// Less work than two sines, where no lanes are spare.
template <class L>
DETENT_KERNEL WithinQuarter<L> within_quarter(Doubles<L> x) {
    const Doubles<L> shift = splat<L>(integer_shift);
    const Doubles<L> shifted = L::mul_add(x, splat<L>(2 * std::numbers::inv_pi), shift);
    const Doubles<L> rest = subtract_pi<L, 2>(x, shifted - shift);
    const Doubles<L> square = rest * rest;
    return {shifted, rest * polynomial<L, narrow_sine_terms>(square), polynomial<L, narrow_cosine_terms>(square)};
}

/// atan(y / x) for y and x that are not negative. NaN where both are zero or both infinite.
template <class L>
DETENT_KERNEL Doubles<L> arctangent(Doubles<L> y, Doubles<L> x) {
    // Turns the point back by 0, 45 or 90 degrees, whichever leaves it nearest to the x axis.
    const Doubles<L> zero{};
    const Doubles<L> tan_eighth_pi = splat<L>(std::numbers::sqrt2 - 1);
    const Doubles<L> eighth_turn = splat<L>(std::numbers::pi / 4);
    const auto past_first = y > tan_eighth_pi * x;
    const auto before_last = x >= tan_eighth_pi * y;
    const Doubles<L> rise = (before_last ? y : zero) - (past_first ? x : zero);
    const Doubles<L> run = (before_last ? x : zero) + (past_first ? y : zero);
    const Doubles<L> turned = (past_first ? eighth_turn : zero) + (before_last ? zero : eighth_turn);
    const Doubles<L> slope = rise / run;
    return L::mul_add(slope, polynomial<L, arctangent_terms>(slope * slope), turned);
}

/// asin(x) as `offset + factor * series`, left apart so that the arccosine loses nothing near 1.
template <class L>
struct Arcsine {
    Doubles<L> offset;
    Doubles<L> factor;
    Doubles<L> series;
};

/// NaN for |x| above 1.
template <class L>
DETENT_KERNEL Arcsine<L> arcsine(Doubles<L> x) {
    // Above one half, asin(x) = pi/2 - 2 asin(sqrt((1 - x) / 2)). A float's square is exact, and so is its root.
    const Doubles<L> half = splat<L>(0.5);
    const Doubles<L> size = magnitude<L>(x);
    const Doubles<L> near_square = x * x;
    const Doubles<L> far_square = L::mul_add(size, splat<L>(-0.5), half);
    const Doubles<L> square = near_square < far_square ? near_square : far_square;
    const auto is_far = size > half;
    const Doubles<L> offset = is_far ? splat<L>(std::numbers::pi / 2) : Doubles<L>{};
    const Doubles<L> scale = is_far ? splat<L>(-2.0) : splat<L>(1.0);
    return {times_sign_of<L>(offset, x), times_sign_of<L>(scale, x) * L::sqrt(square),
            polynomial<L, arcsine_terms>(square)};
}

/// 2^x for |x| below 1022.
template <class L>
DETENT_KERNEL Doubles<L> binary_power(Doubles<L> x) {
    const Doubles<L> biased_shift = splat<L>(integer_shift + 1023);
    const Doubles<L> shifted = x + biased_shift;
    const Doubles<L> scale = from_bits<L>(to_bits<L>(shifted) << 52);
    return scale * polynomial<L, exp2_terms>(x - (shifted - biased_shift));
}

/// log2(x) for positive, finite x that came from a float.
template <class L>
DETENT_KERNEL Doubles<L> binary_logarithm(Doubles<L> x) {
    // Splits x into 2^exponent times a mantissa between sqrt(1/2) and sqrt(2).
    constexpr auto least = std::bit_cast<std::uint64_t>(std::numbers::sqrt2 / 2);
    constexpr auto least_to_one = std::bit_cast<std::uint64_t>(1.0) - least;
    constexpr std::uint64_t fraction_bits = (std::uint64_t{1} << 52) - 1;
    const Bits<L> moved = to_bits<L>(x) + least_to_one;
    const Doubles<L> shifted = from_bits<L>(moved >> 52 | to_bits<L>(splat<L>(integer_shift)));
    const Doubles<L> exponent = shifted - splat<L>(integer_shift + 1023);
    const Doubles<L> mantissa = from_bits<L>((moved & fraction_bits) + least);

    const Doubles<L> one = splat<L>(1.0);
    const Doubles<L> ratio = (mantissa - one) / (mantissa + one);
    return L::mul_add(ratio, polynomial<L, log2_terms>(ratio * ratio), exponent);
}

}  // namespace detent::maths
