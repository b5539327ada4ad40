#pragma once

#include <cfloat>
#include <limits>

// The build checks flags that CMake knows of. These catch the rest, in any source that includes a simulation.
#if !defined(DETENT_UNGUARDED_CONTROL)
#if defined(__FAST_MATH__) || __FINITE_MATH_ONLY__ || defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__)
#error "code that includes a simulation may not be built with -ffast-math or its parts [fp-env]"
#endif
static_assert(FLT_EVAL_METHOD == 0, "x87 arithmetic gives other results: build with -msse2 -mfpmath=sse [fp-env]");
#endif
static_assert(std::numeric_limits<float>::is_iec559 && std::numeric_limits<double>::is_iec559);
