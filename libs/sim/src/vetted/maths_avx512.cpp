#include <immintrin.h>

#include "batch_forms.hpp"

namespace detent::maths {
namespace {

struct Avx512 : Vectors<8> {
    static Doubles mul_add(Doubles a, Doubles b, Doubles c) { return _mm512_fmadd_pd(a, b, c); }
    static Doubles sqrt(Doubles x) { return _mm512_sqrt_pd(x); }
    static Doubles widen(const float* x) { return _mm512_cvtps_pd(_mm256_loadu_ps(x)); }
    static bool all(Mask mask) { return _mm512_movepi32_mask(__builtin_bit_cast(__m512i, mask)) == 0xFFFF; }
};

}  // namespace

constinit const BatchForms batch_avx512 = batch_forms<Avx512>;

}  // namespace detent::maths
