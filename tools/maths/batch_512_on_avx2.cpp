// The AVX-512 instantiation, with each of its four intrinsics replaced by two of AVX2.
#include <immintrin.h>

#include "paths.hpp"
#include "vetted/batch_forms.hpp"

namespace detent::oracle {
namespace {

struct TwoAvx2 : maths::Vectors<8> {
    static __m256d low(Doubles x) { return __builtin_shufflevector(x, x, 0, 1, 2, 3); }
    static __m256d high(Doubles x) { return __builtin_shufflevector(x, x, 4, 5, 6, 7); }
    static Doubles join(__m256d a, __m256d b) { return __builtin_shufflevector(a, b, 0, 1, 2, 3, 4, 5, 6, 7); }

    static Doubles mul_add(Doubles a, Doubles b, Doubles c) {
        return join(_mm256_fmadd_pd(low(a), low(b), low(c)), _mm256_fmadd_pd(high(a), high(b), high(c)));
    }
    static Doubles sqrt(Doubles x) { return join(_mm256_sqrt_pd(low(x)), _mm256_sqrt_pd(high(x))); }
    static Doubles widen(const float* x) {
        return join(_mm256_cvtps_pd(_mm_loadu_ps(x)), _mm256_cvtps_pd(_mm_loadu_ps(x + 4)));
    }
    static bool all(Mask mask) {
        const auto lanes = __builtin_bit_cast(Doubles, mask);
        return _mm256_movemask_ps(_mm256_castpd_ps(_mm256_and_pd(low(lanes), high(lanes)))) == 0xFF;
    }
};

}  // namespace

constinit const maths::BatchForms batch_512_on_avx2 = maths::batch_forms<TwoAvx2>;

}  // namespace detent::oracle
