#pragma once

#include <cstddef>

#include "cpu.hpp"

namespace detent::maths {

/// The batch forms at one vector width.
struct BatchTable {
    using Unary = void (*)(std::size_t count, float* results, const float* x);
    using Binary = void (*)(std::size_t count, float* results, const float* first, const float* second);

    Unary sin, cos, tan, asin, acos, atan, exp, log;
    Binary atan2, hypot, pow;
    void (*sincos)(std::size_t count, float* sines, float* cosines, const float* x);
};

extern const BatchTable batch_baseline;
extern const BatchTable batch_avx2;
extern const BatchTable batch_avx512;

/// `width` must be no wider than `best_vector_width()`.
const BatchTable& batch_for(detail::VectorWidth width);

}  // namespace detent::maths
