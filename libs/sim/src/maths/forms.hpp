#pragma once

#include <cstddef>

#include <detent/maths.hpp>

#include "../vetted/cpu.hpp"

namespace detent::maths {

/// The scalar forms, built for one instruction set.
struct ScalarForms {
    using Unary = float (*)(float x);
    using Binary = float (*)(float first, float second);
    using Sincos = SinCos (*)(float x);

    Unary sin, cos, tan, asin, acos, atan, exp, log;
    Binary atan2, hypot, pow;
    Sincos sincos;
};

/// The batch forms, built for one vector width.
struct BatchForms {
    using Unary = void (*)(std::size_t count, float* results, const float* x);
    using Binary = void (*)(std::size_t count, float* results, const float* first, const float* second);
    using Sincos = void (*)(std::size_t count, float* sines, float* cosines, const float* x);

    Unary sin, cos, tan, asin, acos, atan, exp, log;
    Binary atan2, hypot, pow;
    Sincos sincos;
};

extern const ScalarForms scalar_baseline;
extern const ScalarForms scalar_avx2;

extern const BatchForms batch_baseline;
extern const BatchForms batch_avx2;
extern const BatchForms batch_avx512;

/// `width` must be no wider than `best_vector_width()`.
const BatchForms& batch_for(detail::VectorWidth width);

}  // namespace detent::maths
