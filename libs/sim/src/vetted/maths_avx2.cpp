#include <immintrin.h>

#include "../maths/scalar_forms.hpp"
#include "batch_forms.hpp"

namespace detent::maths {
namespace {

struct FusedPair : Vectors<2> {
    static Doubles mul_add(Doubles a, Doubles b, Doubles c) { return _mm_fmadd_pd(a, b, c); }
    static Doubles sqrt(Doubles x) { return _mm_sqrt_pd(x); }
    static Doubles widen(float x) { return _mm_cvtps_pd(_mm_set1_ps(x)); }
    static SinCos narrow(Doubles x) { return __builtin_bit_cast(SinCos, _mm_castps_pd(_mm_cvtpd_ps(x))[0]); }
};

struct Avx2 : Vectors<4> {
    static Doubles mul_add(Doubles a, Doubles b, Doubles c) { return _mm256_fmadd_pd(a, b, c); }
    static Doubles sqrt(Doubles x) { return _mm256_sqrt_pd(x); }
    static Doubles widen(const float* x) { return _mm256_cvtps_pd(_mm_loadu_ps(x)); }
    static bool all(Mask mask) { return _mm256_movemask_ps(__builtin_bit_cast(__m256, mask)) == 0xFF; }
};

}  // namespace

constinit const ScalarForms scalar_avx2 = scalar_forms<FusedPair>;
constinit const BatchForms batch_avx2 = batch_forms<Avx2>;

}  // namespace detent::maths
