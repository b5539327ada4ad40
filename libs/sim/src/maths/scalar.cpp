#include <bit>
#include <cstdint>

#include <detent/angle.hpp>
#include <detent/maths.hpp>

#include "../vetted/baseline_lanes.hpp"
#include "functions.hpp"

namespace detent {
namespace {

using maths::Baseline;
using maths::Pair;

template <class Function, class... Arguments>
[[gnu::always_inline]] inline float finish(double estimate, Arguments... arguments) {
    const auto result = static_cast<float>(estimate);
    const auto low_bits = static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(estimate));
    if (Function::template in_range<Baseline>(result, arguments...) && !maths::too_close<Baseline>(low_bits))
        [[likely]] {
        return result;
    }
    return Function::settle(arguments...);
}

template <class Function, class... Arguments>
[[gnu::always_inline]] inline float evaluate(Arguments... arguments) {
    const Pair estimate = Function::template estimate<Baseline>(maths::splat<Baseline>(arguments)...);
    return finish<Function>(estimate[0], arguments...);
}

[[gnu::always_inline]] inline Pair estimate_sincos(double x, double half_turns = 0) {
    return maths::sine<Baseline>(maths::splat<Baseline>(x), Pair{half_turns, half_turns + 0.5});
}

}  // namespace

float sin(float x) { return evaluate<maths::Sin>(x); }
float cos(float x) { return evaluate<maths::Cos>(x); }
float asin(float x) { return evaluate<maths::Asin>(x); }
float acos(float x) { return evaluate<maths::Acos>(x); }
float atan(float x) { return evaluate<maths::Atan>(x); }
float exp(float x) { return evaluate<maths::Exp>(x); }
float log(float x) { return evaluate<maths::Log>(x); }
float atan2(float y, float x) { return evaluate<maths::Atan2>(y, x); }
float hypot(float x, float y) { return evaluate<maths::Hypot>(x, y); }
float pow(float x, float y) { return evaluate<maths::Pow>(x, y); }

SinCos sincos(float x) {
    const Pair both = estimate_sincos(x);
    return {finish<maths::Sin>(both[0], x), finish<maths::Cos>(both[1], x)};
}

float tan(float x) {
    const Pair both = estimate_sincos(x);
    return finish<maths::Tan>(both[0] / both[1], x);
}

SinCos sincos(Angle angle) {
    // None of the 65,536 estimates rounds the wrong way, as a test confirms. Adding zero turns -0 into +0.
    const Pair both = estimate_sincos(0, angle.units * (2.0 / Angle::units_per_turn)) + 0.0;
    return {static_cast<float>(both[0]), static_cast<float>(both[1])};
}

}  // namespace detent
