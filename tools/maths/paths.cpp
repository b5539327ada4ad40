#include "paths.hpp"

namespace detent::oracle {

void Path::run_sincos(std::span<float> sines, std::span<float> cosines, const float* x) const {
    if (batch != nullptr) return batch->sincos(sines.size(), sines.data(), cosines.data(), x);
    for (std::size_t i = 0; i < sines.size(); ++i) {
        const SinCos both = scalar->sincos(x[i]);
        sines[i] = both.sin;
        cosines[i] = both.cos;
    }
}

std::vector<Path> runnable_paths() {
    std::vector<Path> paths{{.name = "scalar", .scalar = &maths::scalar_baseline},
                            {.name = "batch", .batch = &maths::batch_baseline}};
#if defined(DETENT_X86_DISPATCH)
    using detail::VectorWidth;
    const VectorWidth best = detail::best_vector_width();
    if (best >= VectorWidth::avx2) {
        paths.push_back({.name = "scalar-fma", .scalar = &maths::scalar_avx2});
        paths.push_back({.name = "avx2", .batch = &maths::batch_avx2});
    }
    if (best == VectorWidth::avx512) paths.push_back({.name = "avx512", .batch = &maths::batch_avx512});
#endif
    return paths;
}

std::vector<Path> testable_paths() {
    std::vector<Path> paths = runnable_paths();
#if defined(DETENT_X86_DISPATCH)
    if (detail::best_vector_width() >= detail::VectorWidth::avx2) {
        paths.push_back({.name = "512-on-avx2", .batch = &batch_512_on_avx2});
    }
#endif
    return paths;
}

}  // namespace detent::oracle
