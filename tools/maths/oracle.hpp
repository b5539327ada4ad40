// Correctly rounded answers from MPFR, which shares no code with the functions under test.
#pragma once

#include <mpfr.h>

#include <array>
#include <string_view>

#include <detent/angle.hpp>
#include <detent/maths.hpp>

#include "vetted/batch_table.hpp"

namespace detent::oracle {

struct Unary {
    std::string_view name;
    float (*scalar)(float);
    maths::BatchTable::Unary maths::BatchTable::* batch;
    int (*exact)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
};

struct Binary {
    std::string_view name;
    float (*scalar)(float, float);
    maths::BatchTable::Binary maths::BatchTable::* batch;
    int (*exact)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);
};

inline constexpr std::array<Unary, 8> unary_functions{{
    {"sin", sin, &maths::BatchTable::sin, mpfr_sin},
    {"cos", cos, &maths::BatchTable::cos, mpfr_cos},
    {"tan", tan, &maths::BatchTable::tan, mpfr_tan},
    {"asin", asin, &maths::BatchTable::asin, mpfr_asin},
    {"acos", acos, &maths::BatchTable::acos, mpfr_acos},
    {"atan", atan, &maths::BatchTable::atan, mpfr_atan},
    {"exp", exp, &maths::BatchTable::exp, mpfr_exp},
    {"log", log, &maths::BatchTable::log, mpfr_log},
}};

inline constexpr std::array<Binary, 3> binary_functions{{
    {"atan2", atan2, &maths::BatchTable::atan2, mpfr_atan2},
    {"hypot", hypot, &maths::BatchTable::hypot, mpfr_hypot},
    {"pow", pow, &maths::BatchTable::pow, mpfr_pow},
}};

/// The float nearest to the true value, or `canonical_nan`.
float rounded(const Unary& function, float x);
float rounded(const Binary& function, float first, float second);
SinCos rounded_sincos(Angle angle);

/// How many bits of the true value it takes to round it: -log2 of its relative distance from the nearest tie.
/// The result must be finite and not zero.
double hardness(const Unary& function, float x);

}  // namespace detent::oracle
