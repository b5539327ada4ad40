#pragma once

#include <cmath>

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

#include <detent/maths.hpp>

#include "lanes.hpp"

namespace detent::maths {

/// Two doubles, on any CPU. Without vector hardware, a lane that the scalar forms do not use is dead code.
struct Baseline : Vectors<2> {
    static Doubles mul_add(Doubles a, Doubles b, Doubles c) { return a * b + c; }
    static Doubles widen(const float* x) { return Doubles{x[0], x[1]}; }

    static bool all(Mask mask) {
        const Bits halves = to_bits<Baseline>(mask);
        return ~(halves[0] & halves[1]) == 0;
    }

#if defined(__SSE2__)
    static Doubles sqrt(Doubles x) { return _mm_sqrt_pd(x); }
    static SinCos narrow(Doubles x) { return __builtin_bit_cast(SinCos, _mm_castps_pd(_mm_cvtpd_ps(x))[0]); }

    static Doubles widen(float x) {
        // Were the lanes known to be equal, Clang would use cvtss2sd, which waits for the register's old contents.
        __m128 copies = _mm_set1_ps(x);
        asm("" : "+x"(copies));
        return _mm_cvtps_pd(copies);
    }
#else
    static Doubles sqrt(Doubles x) { return Doubles{std::sqrt(x[0]), std::sqrt(x[1])}; }
    static SinCos narrow(Doubles x) { return {static_cast<float>(x[0]), static_cast<float>(x[1])}; }
    static Doubles widen(float x) { return Doubles{x, x}; }
#endif
};

/// Two doubles in one register.
using Pair = Baseline::Doubles;

}  // namespace detent::maths
