// Built once for each width, since SLEEF declares only the functions that the compiler's flags allow.
#include <sleef.h>

#include "maths_peers.hpp"

namespace detent::bench {
namespace {

#if defined(__AVX512F__)
using Vector = __m512;
constexpr auto sleef_sincos = Sleef_cinz_sincosf16_u10avx512fnofma;
constexpr auto sleef_atan2 = Sleef_cinz_atan2f16_u10avx512fnofma;
#define DETENT_SLEEF_FORMS sleef_avx512
#else
using Vector = __m256;
constexpr auto sleef_sincos = Sleef_cinz_sincosf8_u10avx;
constexpr auto sleef_atan2 = Sleef_cinz_atan2f8_u10avx;
#define DETENT_SLEEF_FORMS sleef_avx2
#endif

constexpr std::size_t lanes = sizeof(Vector) / sizeof(float);

Vector load(const float* from) {
    Vector values;
    __builtin_memcpy(&values, from, sizeof values);
    return values;
}

void store(float* to, Vector values) { __builtin_memcpy(to, &values, sizeof values); }

constexpr maths::BatchForms sleef_forms() {
    maths::BatchForms forms{};
    forms.sincos = [](std::size_t count, float* sines, float* cosines, const float* x) {
        for (std::size_t i = 0; i < count; i += lanes) {
            const auto both = sleef_sincos(load(x + i));
            store(sines + i, both.x);
            store(cosines + i, both.y);
        }
    };
    forms.atan2 = [](std::size_t count, float* results, const float* y, const float* x) {
        for (std::size_t i = 0; i < count; i += lanes) store(results + i, sleef_atan2(load(y + i), load(x + i)));
    };
    return forms;
}

}  // namespace

constinit const maths::BatchForms DETENT_SLEEF_FORMS = sleef_forms();

}  // namespace detent::bench
