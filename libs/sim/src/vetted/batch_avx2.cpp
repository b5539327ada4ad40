#include <immintrin.h>

#include "batch_loop.hpp"

namespace detent::maths {
namespace {

struct Avx2 : Vectors<4> {
    static Doubles mul_add(Doubles a, Doubles b, Doubles c) { return _mm256_fmadd_pd(a, b, c); }
    static Doubles sqrt(Doubles x) { return _mm256_sqrt_pd(x); }
    static Doubles widen(const float* x) { return _mm256_cvtps_pd(_mm_loadu_ps(x)); }
    static bool any(Mask mask) { return _mm256_movemask_ps(__builtin_bit_cast(__m256, mask)) != 0; }
};

}  // namespace

constinit const BatchTable batch_avx2 = batch_table<Avx2>;

}  // namespace detent::maths
