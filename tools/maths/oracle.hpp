// Correctly rounded answers from MPFR, which shares no code with the functions under test.
#pragma once

#include <mpfr.h>

#include <array>
#include <string_view>

#include <detent/angle.hpp>
#include <detent/maths.hpp>

#include "maths/double_double.hpp"
#include "maths/forms.hpp"

namespace detent::oracle {

struct Unary {
    std::string_view name;
    maths::ScalarForms::Unary maths::ScalarForms::* scalar;
    maths::BatchForms::Unary maths::BatchForms::* batch;
    int (*exact)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
};

struct Binary {
    std::string_view name;
    maths::ScalarForms::Binary maths::ScalarForms::* scalar;
    maths::BatchForms::Binary maths::BatchForms::* batch;
    int (*exact)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);
};

inline constexpr std::array<Unary, 8> unary_functions{{
    {"sin", &maths::ScalarForms::sin, &maths::BatchForms::sin, mpfr_sin},
    {"cos", &maths::ScalarForms::cos, &maths::BatchForms::cos, mpfr_cos},
    {"tan", &maths::ScalarForms::tan, &maths::BatchForms::tan, mpfr_tan},
    {"asin", &maths::ScalarForms::asin, &maths::BatchForms::asin, mpfr_asin},
    {"acos", &maths::ScalarForms::acos, &maths::BatchForms::acos, mpfr_acos},
    {"atan", &maths::ScalarForms::atan, &maths::BatchForms::atan, mpfr_atan},
    {"exp", &maths::ScalarForms::exp, &maths::BatchForms::exp, mpfr_exp},
    {"log", &maths::ScalarForms::log, &maths::BatchForms::log, mpfr_log},
}};

inline constexpr std::array<Binary, 3> binary_functions{{
    {"atan2", &maths::ScalarForms::atan2, &maths::BatchForms::atan2, mpfr_atan2},
    {"hypot", &maths::ScalarForms::hypot, &maths::BatchForms::hypot, mpfr_hypot},
    {"pow", &maths::ScalarForms::pow, &maths::BatchForms::pow, mpfr_pow},
}};

/// The name must be in the list.
const Unary& unary(std::string_view name);
const Binary& binary(std::string_view name);

/// The float nearest to the true value, or `canonical_nan`.
float rounded(const Unary& function, float x);
float rounded(const Binary& function, float first, float second);
SinCos rounded_sincos(Angle angle);

/// How many bits of `value` are right: -log2 of its relative error. The true value must be finite and not zero.
double correct_bits(maths::DoubleDouble value, const Unary& function, float x);
double correct_bits(maths::DoubleDouble value, const Binary& function, float first, float second);

/// How many bits of the true value it takes to round it: -log2 of its relative distance from the nearest tie.
/// The result must be finite and not zero.
double hardness(const Unary& function, float x);

}  // namespace detent::oracle
