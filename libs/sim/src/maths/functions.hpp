// Each function as the scalar and batch forms see it:
//
//   estimate   the value in double precision, within `estimate_error`, once it has been through `complete`
//   complete   the second half of a long estimate, which the batch forms run in a loop of its own
//   in_range   whether the estimate holds for these arguments and `clear_of_ties` can judge it; for floats or vectors
//   settle     the correctly rounded result for any arguments, more slowly
#pragma once

#include <cstdint>
#include <limits>
#include <numbers>

#include <detent/maths.hpp>

#include "kernels.hpp"

namespace detent::maths {

/// Bounds the relative error of every estimate, with a factor of two to spare.
inline constexpr double estimate_error = 0x1p-41;

inline constexpr float infinity = std::numeric_limits<float>::infinity();
inline constexpr float least_normal = std::numeric_limits<float>::min();

/// Whether an estimate, given by its low 32 bits, is further than its error from any tie between two normal floats.
/// One estimate in 65,536 is not.
template <class L, class LowBits>
DETENT_KERNEL auto clear_of_ties(LowBits low_bits) {
    constexpr auto error_ulps = static_cast<std::uint32_t>(estimate_error * 0x1p53);
    constexpr std::uint32_t tie = 1U << 28;
    return ((low_bits + (tie + error_ulps)) & (2 * tie - 2 * error_ulps)) != 0;
}

/// Unless a function says otherwise, its estimate is one piece, and NaN wherever it does not hold.
struct Elementary {
    template <class L>
    DETENT_KERNEL static Doubles<L> complete(Doubles<L> estimate) {
        return estimate;
    }
    template <class L, class F, class... Arguments>
    DETENT_KERNEL static auto in_range(F result, Arguments... /*arguments*/) {
        return magnitude<L>(result) <= infinity;
    }
};

/// A subnormal argument needs no exception: its sine or tangent is the argument itself, far from any tie.
struct Periodic : Elementary {
    template <class L, class F>
    DETENT_KERNEL static auto in_range(F /*result*/, F x) {
        return smaller<L>(x, sine_limit);
    }
};

struct Sin : Periodic {
    template <class L>
    DETENT_KERNEL static Doubles<L> estimate(Doubles<L> x) {
        return sine<L>(x, splat<L>(0));
    }
    static float settle(float x);
};

struct Cos : Periodic {
    template <class L>
    DETENT_KERNEL static Doubles<L> estimate(Doubles<L> x) {
        return sine<L>(x, splat<L>(0.5));
    }
    static float settle(float x);
};

SinCos settle_sincos(float x);

struct Tan : Periodic {
    template <class L>
    DETENT_KERNEL static Doubles<L> estimate(Doubles<L> x) {
        return Sin::estimate<L>(x) / Cos::estimate<L>(x);
    }
    static float settle(float x);
};

struct Asin : Elementary {
    template <class L>
    DETENT_KERNEL static Doubles<L> estimate(Doubles<L> x) {
        const Arcsine<L> parts = arcsine<L>(x);
        return L::mul_add(parts.factor, parts.series, parts.offset);
    }
    static float settle(float x);
};

struct Acos : Elementary {
    template <class L>
    DETENT_KERNEL static Doubles<L> estimate(Doubles<L> x) {
        const Arcsine<L> parts = arcsine<L>(x);
        return L::mul_add(-parts.factor, parts.series, splat<L>(std::numbers::pi / 2) - parts.offset);
    }
    static float settle(float x);
};

struct Atan : Elementary {
    template <class L>
    DETENT_KERNEL static Doubles<L> estimate(Doubles<L> x) {
        return times_sign_of<L>(arctangent<L>(magnitude<L>(x), splat<L>(1.0)), x);
    }
    static float settle(float x);
};

struct Atan2 : Elementary {
    template <class L>
    DETENT_KERNEL static Doubles<L> estimate(Doubles<L> y, Doubles<L> x) {
        const Doubles<L> from_axis = arctangent<L>(magnitude<L>(y), magnitude<L>(x));
        const Doubles<L> axis = x < 0.0 ? splat<L>(std::numbers::pi) : Doubles<L>{};
        return times_sign_of<L>(magnitude<L>(axis - from_axis), y);
    }
    /// Zero is common, and safe: no quotient of floats is just above half the least float.
    template <class L, class F>
    DETENT_KERNEL static auto in_range(F result, F /*y*/, F /*x*/) {
        return magnitude<L>(result) > least_normal || result == 0.0F;
    }
    static float settle(float y, float x);
};

/// A subnormal result needs no exception: it is the root of an integer below 2^46 in units of the least float, so it
/// is further from any tie than a double's rounding can move it.
struct Hypot : Elementary {
    template <class L>
    DETENT_KERNEL static Doubles<L> estimate(Doubles<L> x, Doubles<L> y) {
        return L::mul_add(x, x, y * y);
    }
    template <class L>
    DETENT_KERNEL static Doubles<L> complete(Doubles<L> square) {
        return L::sqrt(square);
    }
    static float settle(float x, float y);
};

struct Exp : Elementary {
    template <class L>
    DETENT_KERNEL static Doubles<L> estimate(Doubles<L> x) {
        return binary_power<L>(x * splat<L>(std::numbers::log2e));
    }
    template <class L, class F>
    DETENT_KERNEL static auto in_range(F /*result*/, F x) {
        return smaller<L>(x, 87.3F);
    }
    static float settle(float x);
};

struct Log : Elementary {
    template <class L>
    DETENT_KERNEL static Doubles<L> estimate(Doubles<L> x) {
        return binary_logarithm<L>(x) * splat<L>(std::numbers::ln2);
    }
    template <class L, class F>
    DETENT_KERNEL static auto in_range(F /*result*/, F x) {
        return x > 0.0F && x < infinity;
    }
    static float settle(float x);
};

struct Pow {
    template <class L>
    DETENT_KERNEL static Doubles<L> estimate(Doubles<L> x, Doubles<L> y) {
        return y * binary_logarithm<L>(x);
    }
    template <class L>
    DETENT_KERNEL static Doubles<L> complete(Doubles<L> exponent) {
        // Past these exponents a float is zero or infinite. The comparisons let a NaN through.
        const Doubles<L> most = splat<L>(200.0);
        const Doubles<L> least = splat<L>(-200.0);
        const Doubles<L> capped = most < exponent ? most : exponent;
        return binary_power<L>(least > capped ? least : capped);
    }
    template <class L, class F>
    DETENT_KERNEL static auto in_range(F result, F x, F /*y*/) {
        return Log::in_range<L>(result, x) && result > least_normal;
    }
    static float settle(float x, float y);
};

}  // namespace detent::maths
