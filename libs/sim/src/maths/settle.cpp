// What the fast path leaves: special values as in Annex F of the C standard, huge angles, subnormal results, and
// estimates that are too close to call.
#include <cmath>
#include <numbers>

#include <detent/maths.hpp>

#include "../vetted/baseline_lanes.hpp"
#include "functions.hpp"
#include "precise.hpp"
#include "quarter_turns.hpp"
#include "scalar_forms.hpp"

namespace detent::maths {
namespace {

/// Rounds the estimate if everything within its error rounds alike, and otherwise what `refine` returns.
template <class Refine>
float decide(double estimate, Refine refine) {
    const auto inner = static_cast<float>(estimate * (1 - estimate_error));
    const auto outer = static_cast<float>(estimate * (1 + estimate_error));
    return inner == outer ? inner : precise::to_float(refine());
}

/// Estimates the sine and the cosine of any finite angle.
Pair sine_and_cosine(float x) {
    if (std::abs(x) < sine_limit) return scalar_sines<Baseline>(x);
    const QuarterTurns turns = to_quarter_turns(std::abs(x));
    const double rest = turns.rest.head * (2 * std::numbers::pi);
    return sine<Baseline>(Pair{rest, rest}, Pair{0, 0.5} + 0.5 * turns.count) * Pair{std::copysign(1.0F, x), 1};
}

DoubleDouble precise_other_leg(double x) { return square_root(exact_sum(1, -x * x)); }

/// A power, unlike the other functions, can be exactly halfway between two floats, as 4097^2 is. The series cannot
/// land on such a tie, so a value within their error of a double is taken to be that double.
DoubleDouble precise_power(float x, float y) {
    const DoubleDouble power = precise::exp(precise::log(x) * DoubleDouble{y});
    return std::abs(power.tail) < power.head * 0x1p-93 ? DoubleDouble{power.head} : power;
}

/// x^y for x >= 0 and y other than zero.
float unsigned_power(float x, float y) {
    if (x == 1) return 1;
    if (x == 0 || x == infinity) return (x == 0) == (y < 0) ? infinity : 0;
    return decide(scalar_estimate<Baseline, Pow>(x, y), [=] { return precise_power(x, y); });
}

bool is_whole(double x) { return std::floor(x) == x; }

}  // namespace

float Sin::settle(float x) {
    if (!std::isfinite(x)) return canonical_nan;
    return decide(sine_and_cosine(x)[0], [=] { return precise::sin(x); });
}

float Cos::settle(float x) {
    if (!std::isfinite(x)) return canonical_nan;
    return decide(sine_and_cosine(x)[1], [=] { return precise::cos(x); });
}

SinCos settle_sincos(float x) {
    if (!std::isfinite(x)) return {canonical_nan, canonical_nan};
    const Pair both = sine_and_cosine(x);
    return {decide(both[0], [=] { return precise::sin(x); }), decide(both[1], [=] { return precise::cos(x); })};
}

float Tan::settle(float x) {
    if (!std::isfinite(x)) return canonical_nan;
    const Pair both = sine_and_cosine(x);
    return decide(both[0] / both[1], [=] { return precise::sin(x) / precise::cos(x); });
}

float Asin::settle(float x) {
    if (!(std::abs(x) <= 1)) return canonical_nan;
    return decide(scalar_estimate<Baseline, Asin>(x), [=] { return precise::atan2({x}, precise_other_leg(x)); });
}

float Acos::settle(float x) {
    if (!(std::abs(x) <= 1)) return canonical_nan;
    return decide(scalar_estimate<Baseline, Acos>(x), [=] { return precise::atan2(precise_other_leg(x), {x}); });
}

float Atan::settle(float x) { return Atan2::settle(x, 1); }

float Atan2::settle(float y, float x) {
    if (std::isnan(y) || std::isnan(x)) return canonical_nan;
    if (y == 0) return std::copysign(std::signbit(x) ? detent::pi : 0.0F, y);
    if (std::isinf(y) || std::isinf(x)) {
        const auto direction = [](float value) { return std::copysign(std::isinf(value) ? 1.0F : 0.0F, value); };
        return detent::atan2(direction(y), direction(x));
    }
    return decide(scalar_estimate<Baseline, Atan2>(y, x), [=] { return precise::atan2({y}, {x}); });
}

float Hypot::settle(float x, float y) {
    if (std::isinf(x) || std::isinf(y)) return infinity;
    if (std::isnan(x) || std::isnan(y)) return canonical_nan;
    return precise::to_float(square_root(exact_sum(double{x} * x, double{y} * y)));
}

float Exp::settle(float x) {
    if (std::isnan(x)) return canonical_nan;
    if (std::abs(x) > 104) return x > 0 ? infinity : 0;
    return decide(scalar_estimate<Baseline, Exp>(x), [=] { return precise::exp({x}); });
}

float Log::settle(float x) {
    if (!(x >= 0)) return canonical_nan;
    if (x == 0) return -infinity;
    if (x == infinity) return infinity;
    return decide(scalar_estimate<Baseline, Log>(x), [=] { return precise::log(x); });
}

float Pow::settle(float x, float y) {
    if (x == 1 || y == 0) return 1;
    if (std::isnan(x) || std::isnan(y)) return canonical_nan;
    if (!std::signbit(x)) return unsigned_power(x, y);
    if (!is_whole(y)) return x == 0 || x == -infinity ? unsigned_power(-x, y) : canonical_nan;
    return is_whole(0.5 * y) ? unsigned_power(-x, y) : -unsigned_power(-x, y);
}

}  // namespace detent::maths
