#include "cpu.hpp"

namespace detent::detail {
namespace {

VectorWidth detect_vector_width() {
#if defined(DETENT_X86_DISPATCH)
    // A static initialiser may get here before the run-time library has looked at the CPU.
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        const bool wide = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
                          __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw");
        return wide ? VectorWidth::avx512 : VectorWidth::avx2;
    }
#endif
    return VectorWidth::baseline;
}

}  // namespace

VectorWidth best_vector_width() {
    static const VectorWidth width = detect_vector_width();
    return width;
}

}  // namespace detent::detail
