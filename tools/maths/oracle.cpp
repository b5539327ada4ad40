#include "oracle.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace detent::oracle {
namespace {

class Number {
public:
    explicit Number(mpfr_prec_t bits, double value = 0) {
        mpfr_init2(value_, bits);
        mpfr_set_d(value_, value, MPFR_RNDN);
    }
    Number(const Number&) = delete;
    Number& operator=(const Number&) = delete;
    ~Number() { mpfr_clear(value_); }

    mpfr_ptr get() { return value_; }

private:
    mpfr_t value_;
};

constexpr int float_bits = std::numeric_limits<float>::digits;
constexpr int ample_bits = 160;

/// Runs `compute(result)` with a float's precision and exponent range, so that even a subnormal is rounded only once.
template <class Compute>
float as_float(Compute compute) {
    const mpfr_exp_t least = mpfr_get_emin();
    const mpfr_exp_t most = mpfr_get_emax();
    mpfr_set_emin(std::numeric_limits<float>::min_exponent - float_bits + 1);
    mpfr_set_emax(std::numeric_limits<float>::max_exponent);
    Number result(float_bits);
    const int direction = compute(result.get());
    mpfr_subnormalize(result.get(), direction, MPFR_RNDN);
    const float value = mpfr_get_flt(result.get(), MPFR_RNDN);
    mpfr_set_emin(least);
    mpfr_set_emax(most);
    return std::isnan(value) ? canonical_nan : value;
}

double agreeing_bits(Number& exact, maths::DoubleDouble value) {
    const double size = mpfr_get_d(exact.get(), MPFR_RNDN);
    mpfr_sub_d(exact.get(), exact.get(), value.head, MPFR_RNDN);
    mpfr_sub_d(exact.get(), exact.get(), value.tail, MPFR_RNDN);
    return -std::log2(std::abs(mpfr_get_d(exact.get(), MPFR_RNDN) / size));
}

}  // namespace

const Unary& unary(std::string_view name) { return *std::ranges::find(unary_functions, name, &Unary::name); }

const Binary& binary(std::string_view name) { return *std::ranges::find(binary_functions, name, &Binary::name); }

float rounded(const Unary& function, float x) {
    Number argument(float_bits, x);
    return as_float([&](mpfr_ptr result) { return function.exact(result, argument.get(), MPFR_RNDN); });
}

float rounded(const Binary& function, float first, float second) {
    Number a(float_bits, first);
    Number b(float_bits, second);
    return as_float([&](mpfr_ptr result) { return function.exact(result, a.get(), b.get(), MPFR_RNDN); });
}

SinCos rounded_sincos(Angle angle) {
    Number units(float_bits, angle.units);
    const auto of = [&](auto function) {
        return as_float(
            [&](mpfr_ptr result) { return function(result, units.get(), Angle::units_per_turn, MPFR_RNDN); });
    };
    // MPFR gives a zero the sign of its neighbours, and an Angle's zeros are all positive.
    return {of(mpfr_sinu) + 0.0F, of(mpfr_cosu) + 0.0F};
}

double correct_bits(maths::DoubleDouble value, const Unary& function, float x) {
    Number exact(ample_bits);
    function.exact(exact.get(), Number(float_bits, x).get(), MPFR_RNDN);
    return agreeing_bits(exact, value);
}

double correct_bits(maths::DoubleDouble value, const Binary& function, float first, float second) {
    Number exact(ample_bits);
    function.exact(exact.get(), Number(float_bits, first).get(), Number(float_bits, second).get(), MPFR_RNDN);
    return agreeing_bits(exact, value);
}

double hardness(const Unary& function, float x) {
    Number exact(ample_bits);
    function.exact(exact.get(), Number(float_bits, x).get(), MPFR_RNDN);
    const double tie = (double{mpfr_get_flt(exact.get(), MPFR_RNDD)} + mpfr_get_flt(exact.get(), MPFR_RNDU)) / 2;
    return agreeing_bits(exact, {tie});
}

}  // namespace detent::oracle
