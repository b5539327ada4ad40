// Runs the kernels over arrays, at the width of the `Lanes` type `L`. A block is one vector of floats, estimated as
// two vectors of doubles and then judged in 32-bit lanes, which takes half the operations.
#pragma once

#include <bit>
#include <cstddef>
#include <utility>

#include <detent/maths.hpp>

#include "../maths/functions.hpp"
#include "batch_table.hpp"

namespace detent::maths {

template <class L>
struct Block {
    Floats<L> results;
    typename L::Mask doubtful;
};

template <class L>
[[gnu::always_inline]] inline Floats<L> load(const float* from) {
    Floats<L> values{};
    __builtin_memcpy(&values, from, sizeof values);
    return values;
}

template <class L>
[[gnu::always_inline]] inline void store(float* to, Floats<L> values) {
    __builtin_memcpy(to, &values, sizeof values);
}

template <class L, std::size_t... Lane>
[[gnu::always_inline]] inline Block<L> narrow(Doubles<L> first, Doubles<L> second, std::index_sequence<Lane...>) {
    using Words = typename L::Words;
    using HalfFloats = typename L::HalfFloats;
    constexpr std::size_t low_word = std::endian::native == std::endian::big ? 1 : 0;
    const Words low_bits = __builtin_shufflevector(__builtin_bit_cast(Words, first), __builtin_bit_cast(Words, second),
                                                   (2 * Lane + low_word)...);
    return {__builtin_shufflevector(__builtin_convertvector(first, HalfFloats),
                                    __builtin_convertvector(second, HalfFloats), Lane...),
            too_close<L>(low_bits)};
}

template <class L, class Function, class... Inputs>
[[gnu::always_inline]] inline Block<L> estimate_block(Inputs... inputs) {
    Block<L> block = narrow<L>(Function::template estimate<L>(L::widen(inputs)...),
                               Function::template estimate<L>(L::widen(inputs + L::doubles)...),
                               std::make_index_sequence<L::floats>{});
    block.doubtful |= ~Function::template in_range<L>(block.results, load<L>(inputs)...);
    return block;
}

template <class L, class Function, class... Inputs>
[[gnu::noinline]] Floats<L> settle_block(Floats<L> results, typename L::Mask doubtful, Inputs... inputs) {
    for (int lane = 0; lane < L::floats; ++lane) {
        if (doubtful[lane] != 0) results[lane] = Function::settle(inputs[lane]...);
    }
    return results;
}

template <class L, class Function, auto Scalar, class... Inputs>
void apply(std::size_t count, float* results, Inputs... inputs) {
    std::size_t at = 0;
    for (; count - at >= L::floats; at += L::floats) {
        Block<L> block = estimate_block<L, Function>(inputs + at...);
        if (L::any(block.doubtful)) [[unlikely]] {
            block.results = settle_block<L, Function>(block.results, block.doubtful, inputs + at...);
        }
        store<L>(results + at, block.results);
    }
    for (; at < count; ++at) results[at] = Scalar(inputs[at]...);
}

template <class L>
void apply_sincos(std::size_t count, float* sines, float* cosines, const float* x) {
    std::size_t at = 0;
    for (; count - at >= L::floats; at += L::floats) {
        Block<L> sine_block = estimate_block<L, Sin>(x + at);
        Block<L> cosine_block = estimate_block<L, Cos>(x + at);
        if (L::any(sine_block.doubtful | cosine_block.doubtful)) [[unlikely]] {
            sine_block.results = settle_block<L, Sin>(sine_block.results, sine_block.doubtful, x + at);
            cosine_block.results = settle_block<L, Cos>(cosine_block.results, cosine_block.doubtful, x + at);
        }
        store<L>(sines + at, sine_block.results);
        store<L>(cosines + at, cosine_block.results);
    }
    for (; at < count; ++at) {
        const SinCos both = detent::sincos(x[at]);
        sines[at] = both.sin;
        cosines[at] = both.cos;
    }
}

template <class L, class Function, float (*Scalar)(float)>
inline constexpr BatchTable::Unary unary_batch = apply<L, Function, Scalar, const float*>;

template <class L, class Function, float (*Scalar)(float, float)>
inline constexpr BatchTable::Binary binary_batch = apply<L, Function, Scalar, const float*, const float*>;

template <class L>
inline constexpr BatchTable batch_table{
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
    .sincos = apply_sincos<L>,
};

}  // namespace detent::maths
