// The vocabulary in which the kernels are written once for every vector width.
//
// A `Lanes` type derives from `Vectors<N>` and adds what the compilers' vector extensions cannot say, such as `mul_add`
// and `sqrt`. Every function that a wide instantiation calls is a template on that type. Otherwise the linker could
// pick a copy compiled for AVX2 for code that must run on any CPU.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

/// A kernel is only fast as one piece, and compilers give up on inlining well before that.
#define DETENT_KERNEL [[gnu::always_inline]] inline

namespace detent::maths {

template <int Count>
struct Vectors {
    static constexpr int doubles = Count;
    static constexpr int floats = 2 * Count;

    using Doubles [[gnu::vector_size(8 * Count)]] = double;
    using Bits [[gnu::vector_size(8 * Count)]] = std::uint64_t;
    using Floats [[gnu::vector_size(8 * Count)]] = float;
    using Words [[gnu::vector_size(8 * Count)]] = std::uint32_t;
    using Mask [[gnu::vector_size(8 * Count)]] = std::int32_t;
    using HalfFloats [[gnu::vector_size(4 * Count)]] = float;
};

template <class L>
using Doubles = typename L::Doubles;

template <class L>
using Bits = typename L::Bits;

template <class L>
using Floats = typename L::Floats;

template <class L>
using Words = typename L::Words;

template <class L>
using Mask = typename L::Mask;

template <class L, class Vector>
DETENT_KERNEL Bits<L> to_bits(Vector x) {
    return __builtin_bit_cast(Bits<L>, x);
}

template <class L, class Vector>
DETENT_KERNEL Words<L> to_words(Vector x) {
    return __builtin_bit_cast(Words<L>, x);
}

template <class L>
DETENT_KERNEL Doubles<L> from_bits(Bits<L> bits) {
    return __builtin_bit_cast(Doubles<L>, bits);
}

template <class L>
DETENT_KERNEL Floats<L> from_words(Words<L> words) {
    return __builtin_bit_cast(Floats<L>, words);
}

template <class L>
DETENT_KERNEL Doubles<L> splat(double value) {
    return value - Doubles<L>{};
}

inline constexpr std::uint64_t sign_bit = std::uint64_t{1} << 63;

template <class L>
DETENT_KERNEL Doubles<L> magnitude(Doubles<L> x) {
    return from_bits<L>(to_bits<L>(x) & ~sign_bit);
}

template <class L>
DETENT_KERNEL Floats<L> magnitude(Floats<L> x) {
    return from_words<L>(to_words<L>(x) & 0x7FFF'FFFFU);
}

template <class L>
DETENT_KERNEL float magnitude(float x) {
    return __builtin_fabsf(x);
}

/// Whether |x| < limit, which a NaN is not.
template <class L>
DETENT_KERNEL Mask<L> smaller(Floats<L> x, float limit) {
    return magnitude<L>(x) < limit;
}

/// Compares as integers, since the floating-point units are the busy ones.
template <class L>
DETENT_KERNEL bool smaller(float x, float limit) {
    return __builtin_bit_cast(std::uint32_t, x) << 1 < __builtin_bit_cast(std::uint32_t, limit) << 1;
}

/// `x`, negated in the lanes where `other` has its sign bit set.
template <class L>
DETENT_KERNEL Doubles<L> times_sign_of(Doubles<L> x, Doubles<L> other) {
    return from_bits<L>(to_bits<L>(x) ^ (to_bits<L>(other) & sign_bit));
}

template <class L, const auto& Terms, class = std::make_index_sequence<Terms.size()>>
struct SplatTerms;

template <class L, const auto& Terms, std::size_t... Index>
struct SplatTerms<L, Terms, std::index_sequence<Index...>> {
    static constexpr Doubles<L> values[]{(Terms[Index] - Doubles<L>{})...};
};

/// Estrin's scheme shortens the chain of dependent operations, which is what limits these kernels.
template <class L, std::size_t Count>
DETENT_KERNEL Doubles<L> sum_terms(const Doubles<L>* terms, Doubles<L> x) {
    if constexpr (Count == 1) {
        return *terms;
    } else {
        constexpr std::size_t low = std::bit_floor(Count - 1);
        Doubles<L> power = x;
        for (std::size_t exponent = 1; exponent < low; exponent *= 2) power *= power;
        return L::mul_add(sum_terms<L, Count - low>(terms + low, x), power, sum_terms<L, low>(terms, x));
    }
}

/// The sum of `Terms[i] * x^i`.
template <class L, const auto& Terms>
DETENT_KERNEL Doubles<L> polynomial(Doubles<L> x) {
    const Doubles<L>* terms = SplatTerms<L, Terms>::values;
#if defined(__x86_64__) && !defined(__clang__)
    // Hides the values, or GCC would rebuild each vector from one lane on every call.
    asm("" : "+r"(terms));
#endif
    return sum_terms<L, Terms.size()>(terms, x);
}

}  // namespace detent::maths
