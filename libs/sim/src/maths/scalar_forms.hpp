// Runs the kernels on one argument, in the two lanes of the `Lanes` type `L`. A choice between vector lanes is never
// compiled to a branch, and a sine and a cosine come for the price of one.
#pragma once

#include <cstdint>

#include <detent/maths.hpp>

#include "forms.hpp"
#include "functions.hpp"

namespace detent::maths {

template <class L, class Function, class... Arguments>
DETENT_KERNEL double scalar_estimate(Arguments... arguments) {
    return Function::template complete<L>(Function::template estimate<L>(L::widen(arguments)...))[0];
}

/// Estimates the sine and the cosine.
template <class L>
DETENT_KERNEL Doubles<L> scalar_sines(float x) {
    return sine<L>(L::widen(x), Doubles<L>{0, 0.5});
}

template <class L>
DETENT_KERNEL bool is_doubtful(double estimate) {
    return !clear_of_ties<L>(static_cast<std::uint32_t>(__builtin_bit_cast(std::uint64_t, estimate)));
}

template <class L, class Function, class... Arguments>
DETENT_KERNEL float round_or_settle(double estimate, Arguments... arguments) {
    const auto result = static_cast<float>(estimate);
    if (is_doubtful<L>(estimate) || !Function::template in_range<L>(result, arguments...)) [[unlikely]] {
        return Function::settle(arguments...);
    }
    return result;
}

template <class L, class Function, class... Arguments>
float scalar(Arguments... arguments) {
    return round_or_settle<L, Function>(scalar_estimate<L, Function>(arguments...), arguments...);
}

template <class L>
float scalar_tan(float x) {
    const Doubles<L> both = scalar_sines<L>(x);
    return round_or_settle<L, Tan>(both[0] / both[1], x);
}

template <class L>
SinCos scalar_sincos(float x) {
    const Doubles<L> both = scalar_sines<L>(x);
    if (is_doubtful<L>(both[0]) || is_doubtful<L>(both[1]) || !smaller<L>(x, sine_limit)) [[unlikely]] {
        return settle_sincos(x);
    }
    return L::narrow(both);
}

template <class L>
inline constexpr ScalarForms scalar_forms{
    .sin = scalar<L, Sin, float>,
    .cos = scalar<L, Cos, float>,
    .tan = scalar_tan<L>,
    .asin = scalar<L, Asin, float>,
    .acos = scalar<L, Acos, float>,
    .atan = scalar<L, Atan, float>,
    .exp = scalar<L, Exp, float>,
    .log = scalar<L, Log, float>,
    .atan2 = scalar<L, Atan2, float, float>,
    .hypot = scalar<L, Hypot, float, float>,
    .pow = scalar<L, Pow, float, float>,
    .sincos = scalar_sincos<L>,
};

}  // namespace detent::maths
