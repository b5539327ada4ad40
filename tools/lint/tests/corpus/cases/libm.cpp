#include <algorithm>
#include <cmath>
#include <complex>
#include <functional>
#include <numbers>
#include <valarray>
#include <vector>

namespace m = std;
extern "C" double cbrt(double) noexcept;
#define WOBBLE(x) std::cos(x)

float through_alias(float x) { return m::tan(x); } // HAZARD: libm
float through_macro(float x) { return WOBBLE(x); } // HAZARD: libm
double by_hand(double x) { return cbrt(x); } // HAZARD: libm
float rounded(float x) { return std::round(x); } // HAZARD: libm
int rounded_to_int(float x) { return static_cast<int>(std::lround(x)); } // HAZARD: libm
float fused(float x) { return std::fma(x, x, x); } // HAZARD: libm
float least(float x) { return std::fmin(x, 0.0F); } // HAZARD: libm
float mixed(float x) { return std::lerp(x, 1.0F, 0.5F); } // HAZARD: libm
float length(float x) { return std::hypot(x, x, x); } // HAZARD: libm
double of_integer(int n) { return std::log2(n); } // HAZARD: libm
void both(float x, float* s, float* c) { sincosf(x, s, c); } // HAZARD: libm
double extension(double x) { return significand(x); } // HAZARD: libm
float defaulted(float x = std::exp(1.0F)) { return x; } // HAZARD: libm
struct Spring { float rest = std::acos(-1.0F); }; // HAZARD: libm
constexpr float (*table[])(float) = {sqrtf, sinf}; // HAZARD: libm
std::function<double(double)> curve() { return static_cast<double (*)(double)>(std::erf); } // HAZARD: libm
template <float (*Curve)(float)> float apply(float x) { return Curve(x); } // HAZARD: libm
float as_argument(float x) { return apply<cosf>(x); } // HAZARD: libm
template <class T> T never_instantiated(T x) { return std::asin(x); } // HAZARD: libm
std::complex<float> turn(float a) { return std::polar(1.0F, a); } // HAZARD: libm
std::complex<float> root(std::complex<float> z) { return std::sqrt(z); } // HAZARD: libm
std::complex<float> ratio(std::complex<float> z) { return z / z; } // HAZARD: libm
std::valarray<float> all(const std::valarray<float>& v) { return std::exp(v); } // HAZARD: libm
void generic(std::vector<float>& v) {
    std::transform(v.begin(), v.end(), v.begin(), [](auto x) { return atan(x); }); // HAZARD: libm
}
template <class T> struct Wave {
    T at(T x) const;
    friend T peak(Wave, T x) { return cosh(x); } // HAZARD: libm
};
template <class T> T Wave<T>::at(T x) const { return sinh(x); } // HAZARD: libm
double waves() { return Wave<double>{}.at(1) + peak(Wave<double>{}, 1); }

float exact(float x) { return std::ceil(x) + std::trunc(x) + std::fabs(x) + std::copysign(x, -x) + std::ldexp(x, 2) + floorf(x); }
bool classify(float x) { return std::isnan(x) || std::isinf(x) || std::signbit(x) || std::isfinite(x) || x == INFINITY || x == NAN; }
float constants(float x) { return std::clamp(x, 0.0F, std::numbers::pi_v<float>) + static_cast<float>(M_PI) + __builtin_sqrtf(x); }
float parts(std::complex<float> z) { return (z * z + z / 2.0F).real(); }
using Result = decltype(std::sin(1.0F));
namespace fixed {
struct Number { int raw = 0; };
inline Number sin(Number x) { return x; }
}
template <class T> T own_overload(T x) { return sin(x); }
fixed::Number fixed_wave() { return own_overload(fixed::Number{}); }
int local_name(int x) { const auto pow = [](int a) { return a * a; }; return pow(x); }
