#pragma once

#include <cmath>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "../maths/lanes.hpp"

namespace detent::maths {

/// Two doubles, on any CPU. The scalar forms use these too, since a choice between vector lanes is never compiled
/// to a branch, and a sine and a cosine come for the price of one. Without vector hardware, an unused lane is dead
/// code.
struct Baseline : Vectors<2> {
    static Doubles mul_add(Doubles a, Doubles b, Doubles c) { return a * b + c; }

    static Doubles sqrt(Doubles x) {
#ifdef __SSE2__
        return _mm_sqrt_pd(x);
#else
        return Doubles{std::sqrt(x[0]), std::sqrt(x[1])};
#endif
    }

    static Doubles widen(const float* x) { return Doubles{x[0], x[1]}; }

    static bool any(Mask mask) {
        const auto halves = __builtin_bit_cast(Bits, mask);
        return (halves[0] | halves[1]) != 0;
    }
};

/// Two doubles in one register.
using Pair = Baseline::Doubles;

}  // namespace detent::maths
