#include "paths.hpp"

#include <detent/maths.hpp>

namespace detent::oracle {
namespace {

template <float (*Function)(float)>
void each(std::size_t count, float* results, const float* x) {
    for (std::size_t i = 0; i < count; ++i) results[i] = Function(x[i]);
}

template <float (*Function)(float, float)>
void each_pair(std::size_t count, float* results, const float* first, const float* second) {
    for (std::size_t i = 0; i < count; ++i) results[i] = Function(first[i], second[i]);
}

void each_sincos(std::size_t count, float* sines, float* cosines, const float* x) {
    for (std::size_t i = 0; i < count; ++i) {
        const SinCos both = sincos(x[i]);
        sines[i] = both.sin;
        cosines[i] = both.cos;
    }
}

constexpr maths::BatchTable scalar_loops{
    .sin = each<sin>,
    .cos = each<cos>,
    .tan = each<tan>,
    .asin = each<asin>,
    .acos = each<acos>,
    .atan = each<atan>,
    .exp = each<exp>,
    .log = each<log>,
    .atan2 = each_pair<atan2>,
    .hypot = each_pair<hypot>,
    .pow = each_pair<pow>,
    .sincos = each_sincos,
};

}  // namespace

std::vector<Path> runnable_paths() {
    std::vector<Path> paths{{"scalar", &scalar_loops}, {"baseline", &maths::batch_baseline}};
#if defined(DETENT_X86_DISPATCH)
    using detail::VectorWidth;
    const VectorWidth best = detail::best_vector_width();
    if (best >= VectorWidth::avx2) paths.push_back({"avx2", &maths::batch_avx2});
    if (best == VectorWidth::avx2) paths.push_back({"512-on-avx2", &batch_512_on_avx2});
    if (best == VectorWidth::avx512) paths.push_back({"avx512", &maths::batch_avx512});
#endif
    return paths;
}

}  // namespace detent::oracle
