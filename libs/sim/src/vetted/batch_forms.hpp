// Runs the kernels over arrays, at the width of the `Lanes` type `L`. A block is one vector of floats, estimated as
// two vectors of doubles and then judged in 32-bit lanes, which takes half the operations.
#pragma once

#include <bit>
#include <cstddef>
#include <utility>

#include <detent/maths.hpp>

#include "../maths/forms.hpp"
#include "../maths/functions.hpp"

namespace detent::maths {

template <class L>
struct WideBlock {
    Doubles<L> first;
    Doubles<L> second;
};

template <class L>
DETENT_KERNEL Floats<L> load(const float* from) {
    Floats<L> values{};
    __builtin_memcpy(&values, from, sizeof values);
    return values;
}

template <class L>
DETENT_KERNEL void store(float* to, Floats<L> values) {
    __builtin_memcpy(to, &values, sizeof values);
}

template <class L>
DETENT_KERNEL Floats<L> to_floats(WideBlock<L> block) {
    const auto first = __builtin_convertvector(block.first, typename L::HalfFloats);
    const auto second = __builtin_convertvector(block.second, typename L::HalfFloats);
    return [&]<int... Lane>(std::integer_sequence<int, Lane...>) -> Floats<L> {
        return __builtin_shufflevector(first, second, Lane...);
    }(std::make_integer_sequence<int, L::floats>{});
}

/// The low half of each double, in the order that needs no move between one 128 bits and another.
template <class L>
DETENT_KERNEL Words<L> mixed_low_words(WideBlock<L> block) {
    return [&]<int... Lane>(std::integer_sequence<int, Lane...>) -> Words<L> {
        constexpr int low = std::endian::native == std::endian::big ? 1 : 0;
        return __builtin_shufflevector(to_words<L>(block.first), to_words<L>(block.second),
                                       (Lane / 4 * 4 + Lane / 2 % 2 * L::floats + Lane % 2 * 2 + low)...);
    }(std::make_integer_sequence<int, L::floats>{});
}

/// Puts lanes that are in the order of `mixed_low_words` into the block's own order.
template <class L, class Vector>
DETENT_KERNEL Vector unmix(Vector mixed) {
    return [&]<int... Pair>(std::integer_sequence<int, Pair...>) -> Vector {
        constexpr int half = L::doubles / 2;
        const Bits<L> pairs = to_bits<L>(mixed);
        return __builtin_bit_cast(Vector, __builtin_shufflevector(pairs, pairs, (Pair % half * 2 + Pair / half)...));
    }(std::make_integer_sequence<int, L::doubles>{});
}

template <class L, class Function, class... Inputs>
[[gnu::noinline]] Floats<L> settle_lanes(Floats<L> results, Mask<L> certain, Inputs... inputs) {
    for (int lane = 0; lane < L::floats; ++lane) {
        if (certain[lane] == 0) results[lane] = Function::settle(inputs[lane]...);
    }
    return results;
}

template <class L, class Function, class... Inputs>
DETENT_KERNEL Floats<L> finish_block(WideBlock<L> begun, Inputs... inputs) {
    const WideBlock<L> block{Function::template complete<L>(begun.first), Function::template complete<L>(begun.second)};
    const Floats<L> results = to_floats<L>(block);
    const Mask<L> clear = clear_of_ties<L>(mixed_low_words<L>(block));
    const Mask<L> in_range = Function::template in_range<L>(results, load<L>(inputs)...);
    if (!L::all(clear & in_range)) [[unlikely]] {
        return settle_lanes<L, Function>(results, unmix<L>(clear) & in_range, inputs...);
    }
    return results;
}

/// A pass estimates this many blocks in one loop and finishes them in another. Each loop is short enough for the CPU
/// to have several blocks in flight, where a single loop would leave it waiting.
inline constexpr std::size_t most_blocks = 16;

template <class L>
DETENT_KERNEL std::size_t blocks_in_pass(std::size_t count) {
    return count / L::floats < most_blocks ? count / L::floats : most_blocks;
}

template <class L, class Function, auto Scalar, class... Inputs>
void batch(std::size_t count, float* results, Inputs... inputs) {
    WideBlock<L> begun[most_blocks];
    while (count >= L::floats) {
        const std::size_t blocks = blocks_in_pass<L>(count);
        for (std::size_t i = 0; i < blocks; ++i) {
            begun[i] = {Function::template estimate<L>(L::widen(inputs + i * L::floats)...),
                        Function::template estimate<L>(L::widen(inputs + i * L::floats + L::doubles)...)};
        }
        for (std::size_t i = 0; i < blocks; ++i, count -= L::floats, results += L::floats) {
            store<L>(results, finish_block<L, Function>(begun[i], inputs...));
            ((inputs += L::floats), ...);
        }
    }
    for (std::size_t i = 0; i < count; ++i) results[i] = Scalar(inputs[i]...);
}

template <class L>
[[gnu::noinline]] void settle_sincos_lanes(Floats<L> sine_results, Floats<L> cosine_results, Mask<L> certain,
                                           float* sines, float* cosines, const float* x) {
    for (int lane = 0; lane < L::floats; ++lane) {
        const SinCos both =
            certain[lane] != 0 ? SinCos{sine_results[lane], cosine_results[lane]} : settle_sincos(x[lane]);
        sines[lane] = both.sin;
        cosines[lane] = both.cos;
    }
}

template <class L>
DETENT_KERNEL void finish_sincos(const WithinQuarter<L>& first, const WithinQuarter<L>& second, float* sines,
                                 float* cosines, const float* x) {
    const WideBlock<L> wide_sine{first.sine, second.sine};
    const WideBlock<L> wide_cosine{first.cosine, second.cosine};

    // Each quarter turn takes (sine, cosine) to (cosine, -sine).
    const Words<L> quarters = unmix<L>(mixed_low_words<L>({first.shifted, second.shifted}));
    const Words<L> odd = quarters << 31;
    const Words<L> half_turn = (quarters << 30) & 0x8000'0000U;
    const Mask<L> swapped = __builtin_bit_cast(Mask<L>, odd) < 0;
    const Words<L> sine = to_words<L>(to_floats<L>(wide_sine));
    const Words<L> cosine = to_words<L>(to_floats<L>(wide_cosine));
    const Floats<L> sine_results = from_words<L>((swapped ? cosine : sine) ^ half_turn);
    const Floats<L> cosine_results = from_words<L>((swapped ? sine : cosine) ^ half_turn ^ odd);

    const Mask<L> clear =
        clear_of_ties<L>(mixed_low_words<L>(wide_sine)) & clear_of_ties<L>(mixed_low_words<L>(wide_cosine));
    const Mask<L> in_range = smaller<L>(load<L>(x), sine_limit);
    if (!L::all(clear & in_range)) [[unlikely]] {
        return settle_sincos_lanes<L>(sine_results, cosine_results, unmix<L>(clear) & in_range, sines, cosines, x);
    }
    store<L>(sines, sine_results);
    store<L>(cosines, cosine_results);
}

template <class L>
void batch_sincos(std::size_t count, float* sines, float* cosines, const float* x) {
    WithinQuarter<L> begun[2 * most_blocks];
    while (count >= L::floats) {
        const std::size_t blocks = blocks_in_pass<L>(count);
        for (std::size_t i = 0; i < 2 * blocks; ++i) begun[i] = within_quarter<L>(L::widen(x + i * L::doubles));
        for (std::size_t i = 0; i < blocks;
             ++i, count -= L::floats, sines += L::floats, cosines += L::floats, x += L::floats) {
            finish_sincos<L>(begun[2 * i], begun[2 * i + 1], sines, cosines, x);
        }
    }
    for (std::size_t i = 0; i < count; ++i) {
        const SinCos both = detent::sincos(x[i]);
        sines[i] = both.sin;
        cosines[i] = both.cos;
    }
}

template <class L, class Function, ScalarForms::Unary Scalar>
inline constexpr BatchForms::Unary unary_batch = batch<L, Function, Scalar, const float*>;

template <class L, class Function, ScalarForms::Binary Scalar>
inline constexpr BatchForms::Binary binary_batch = batch<L, Function, Scalar, const float*, const float*>;

template <class L>
inline constexpr BatchForms batch_forms{
    .sin = unary_batch<L, Sin, detent::sin>,
    .cos = unary_batch<L, Cos, detent::cos>,
    .tan = unary_batch<L, Tan, detent::tan>,
    .asin = unary_batch<L, Asin, detent::asin>,
    .acos = unary_batch<L, Acos, detent::acos>,
    .atan = unary_batch<L, Atan, detent::atan>,
    .exp = unary_batch<L, Exp, detent::exp>,
    .log = unary_batch<L, Log, detent::log>,
    .atan2 = binary_batch<L, Atan2, detent::atan2>,
    .hypot = binary_batch<L, Hypot, detent::hypot>,
    .pow = binary_batch<L, Pow, detent::pow>,
    .sincos = batch_sincos<L>,
};

}  // namespace detent::maths
