// The last resort, for the one result in 65,536 whose estimate is too close to call. Each function takes about a
// microsecond, and expects finite arguments for which its value is finite.
#pragma once

#include "double_double.hpp"

namespace detent::maths::precise {

DoubleDouble sin(float x);
DoubleDouble cos(float x);
DoubleDouble exp(DoubleDouble x);
DoubleDouble log(float x);

/// `y` and `x` are not both zero.
DoubleDouble atan2(DoubleDouble y, DoubleDouble x);

/// The nearest float, with ties to even.
float to_float(DoubleDouble x);

}  // namespace detent::maths::precise
