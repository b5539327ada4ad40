// The functions of <detent/maths.hpp> over whole arrays. They use the widest vectors that the CPU has, and give the
// bits of the scalar forms.
//
// All spans of a call must have one size. An output may be the very same array as an input, but may not overlap an
// input in any other way, nor another output.
#pragma once

#include <span>

#include <detent/maths.hpp>

namespace detent {

void sin(std::span<const float> x, std::span<float> results);
void cos(std::span<const float> x, std::span<float> results);
void tan(std::span<const float> x, std::span<float> results);
void sincos(std::span<const float> x, std::span<float> sines, std::span<float> cosines);
void asin(std::span<const float> x, std::span<float> results);
void acos(std::span<const float> x, std::span<float> results);
void atan(std::span<const float> x, std::span<float> results);
void atan2(std::span<const float> y, std::span<const float> x, std::span<float> results);
void exp(std::span<const float> x, std::span<float> results);
void log(std::span<const float> x, std::span<float> results);
void pow(std::span<const float> x, std::span<const float> y, std::span<float> results);
void hypot(std::span<const float> x, std::span<const float> y, std::span<float> results);

}  // namespace detent
