#pragma once

#include "maths/forms.hpp"

namespace detent::bench {

/// SLEEF's deterministic `sincos` and `atan2`, for counts that are a multiple of 16. The other forms are null.
extern const maths::BatchForms sleef_avx2;
extern const maths::BatchForms sleef_avx512;

inline maths::BatchForms sleef_batch([[maybe_unused]] detail::VectorWidth width) {
#if defined(DETENT_X86_DISPATCH)
    return width == detail::VectorWidth::avx512 ? sleef_avx512 : sleef_avx2;
#else
    return {};
#endif
}

}  // namespace detent::bench
