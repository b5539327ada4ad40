// Each function as the scalar and batch forms see it:
//
//   estimate   the value in double precision, within `estimate_error`
//   in_range   whether the estimate holds for these arguments and `too_close` can judge it; for floats or vectors
//   settle     the correctly rounded result for any arguments, more slowly
#pragma once

#include <cstdint>
#include <limits>
#include <numbers>

#include "kernels.hpp"
#include "lanes.hpp"

namespace detent::maths {

/// Bounds the relative error of every estimate. The largest, of `Pow` and `Tan`, are under 2^-42.
inline constexpr double estimate_error = 0x1p-41;

inline constexpr float infinity = std::numeric_limits<float>::infinity();
inline constexpr float least_normal = std::numeric_limits<float>::min();

/// Whether an estimate, given by its low 32 bits, is within its error of the middle between two normal floats.
/// That is so for one estimate in 65,536.
template <class L, class Words>
[[gnu::always_inline]] inline auto too_close(Words low_bits) {
    constexpr auto error_ulps = static_cast<std::uint32_t>(estimate_error * 0x1p53);
    constexpr std::uint32_t middle = 1U << 28;
    return ((low_bits + (middle + error_ulps)) & (2 * middle - 2 * error_ulps)) == 0;
}

/// A tiny argument needs no exception: its sine or tangent is the argument itself, far from any middle.
struct Periodic {
    template <class L, class F>
    static auto in_range(F /*result*/, F x) {
        return magnitude<L>(x) < sine_limit;
    }
};

/// An estimate is NaN wherever it does not hold.
struct NanOutOfRange {
    template <class L, class F, class... Arguments>
    static auto in_range(F result, Arguments... /*arguments*/) {
        return magnitude<L>(result) <= infinity;
    }
};

struct Sin : Periodic {
    template <class L>
    [[gnu::always_inline]] static Doubles<L> estimate(Doubles<L> x) {
        return sine<L>(x);
    }
    static float settle(float x);
};

struct Cos : Periodic {
    template <class L>
    [[gnu::always_inline]] static Doubles<L> estimate(Doubles<L> x) {
        return sine<L>(x, splat<L>(0.5));
    }
    static float settle(float x);
};

struct Tan : Periodic {
    template <class L>
    [[gnu::always_inline]] static Doubles<L> estimate(Doubles<L> x) {
        return Sin::estimate<L>(x) / Cos::estimate<L>(x);
    }
    static float settle(float x);
};

struct Atan : NanOutOfRange {
    template <class L>
    [[gnu::always_inline]] static Doubles<L> estimate(Doubles<L> x) {
        return flip<L>(arctangent<L>(magnitude<L>(x), splat<L>(1)), to_bits<L>(x));
    }
    static float settle(float x);
};

struct Atan2 {
    template <class L>
    [[gnu::always_inline]] static Doubles<L> estimate(Doubles<L> y, Doubles<L> x) {
        const Doubles<L> from_axis = arctangent<L>(magnitude<L>(y), magnitude<L>(x));
        const Doubles<L> axis = x < 0.0 ? splat<L>(std::numbers::pi) : Doubles<L>{};
        return flip<L>(magnitude<L>(axis - from_axis), to_bits<L>(y));
    }
    template <class L, class F>
    static auto in_range(F result, F /*y*/, F /*x*/) {
        return magnitude<L>(result) > least_normal || result == 0.0F;
    }
    static float settle(float y, float x);
};

/// sqrt(1 - x^2). A float's square is exact in double, so nothing is lost where x is near 1.
template <class L>
[[gnu::always_inline]] inline Doubles<L> other_leg(Doubles<L> x) {
    return L::sqrt(L::mul_add(-x, x, splat<L>(1)));
}

struct Asin : NanOutOfRange {
    template <class L>
    [[gnu::always_inline]] static Doubles<L> estimate(Doubles<L> x) {
        return flip<L>(arctangent<L>(magnitude<L>(x), other_leg<L>(x)), to_bits<L>(x));
    }
    static float settle(float x);
};

struct Acos : NanOutOfRange {
    template <class L>
    [[gnu::always_inline]] static Doubles<L> estimate(Doubles<L> x) {
        return Atan2::estimate<L>(other_leg<L>(x), x);
    }
    static float settle(float x);
};

/// A subnormal result needs no exception: it is the root of an integer below 2^46 in units of the least float, so it
/// is further from any middle than a double's rounding can move it.
struct Hypot : NanOutOfRange {
    template <class L>
    [[gnu::always_inline]] static Doubles<L> estimate(Doubles<L> x, Doubles<L> y) {
        return L::sqrt(L::mul_add(x, x, y * y));
    }
    static float settle(float x, float y);
};

struct Exp {
    template <class L>
    [[gnu::always_inline]] static Doubles<L> estimate(Doubles<L> x) {
        return binary_power<L>(x * std::numbers::log2e);
    }
    template <class L, class F>
    static auto in_range(F /*result*/, F x) {
        return magnitude<L>(x) < 87.3F;
    }
    static float settle(float x);
};

struct Log {
    template <class L>
    [[gnu::always_inline]] static Doubles<L> estimate(Doubles<L> x) {
        return binary_logarithm<L>(x) * std::numbers::ln2;
    }
    template <class L, class F>
    static auto in_range(F /*result*/, F x) {
        return x > 0.0F && x < infinity;
    }
    static float settle(float x);
};

struct Pow {
    template <class L>
    [[gnu::always_inline]] static Doubles<L> estimate(Doubles<L> x, Doubles<L> y) {
        // Past this exponent a float is zero or infinite. The comparisons let a NaN through.
        const Doubles<L> limit = splat<L>(200);
        Doubles<L> exponent = y * binary_logarithm<L>(x);
        exponent = limit < exponent ? limit : exponent;
        exponent = -limit > exponent ? -limit : exponent;
        return binary_power<L>(exponent);
    }
    template <class L, class F>
    static auto in_range(F result, F x, F /*y*/) {
        return Log::in_range<L>(result, x) && result > least_normal;
    }
    static float settle(float x, float y);
};

}  // namespace detent::maths
