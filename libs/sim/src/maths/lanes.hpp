// The vocabulary in which the kernels are written once for every vector width.
//
// A `Lanes` type derives from `Vectors<N>` and adds what GCC's vector extensions cannot say: `mul_add`, `sqrt`,
// `widen` and `any`. Every function that a wide instantiation calls is a template on that type. Otherwise the linker
// could pick a copy compiled for AVX2 for code that must run on any CPU.
#pragma once

#include <bit>
#include <cstdint>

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

inline constexpr std::uint64_t sign_bit = std::uint64_t{1} << 63;

template <class L>
[[gnu::always_inline]] inline Doubles<L> splat(double value) {
    return value - Doubles<L>{};
}

template <class L>
[[gnu::always_inline]] inline Bits<L> to_bits(Doubles<L> x) {
    return __builtin_bit_cast(Bits<L>, x);
}

template <class L>
[[gnu::always_inline]] inline Doubles<L> from_bits(Bits<L> bits) {
    return __builtin_bit_cast(Doubles<L>, bits);
}

template <class L>
[[gnu::always_inline]] inline Doubles<L> magnitude(Doubles<L> x) {
    return from_bits<L>(to_bits<L>(x) & ~sign_bit);
}

template <class L>
[[gnu::always_inline]] inline Floats<L> magnitude(Floats<L> x) {
    return __builtin_bit_cast(Floats<L>, __builtin_bit_cast(typename L::Words, x) & 0x7FFF'FFFFU);
}

template <class L>
[[gnu::always_inline]] inline float magnitude(float x) {
    return __builtin_fabsf(x);
}

/// `x`, negated in the lanes where the top bit of `signs` is set.
template <class L>
[[gnu::always_inline]] inline Doubles<L> flip(Doubles<L> x, Bits<L> signs) {
    return from_bits<L>(to_bits<L>(x) ^ (signs & sign_bit));
}

/// The sum of `Terms[First + i] * x^i` for `i` below `Count`. Estrin's scheme halves the chain of dependent
/// operations, which is what limits these kernels.
template <class L, const auto& Terms, unsigned First = 0, unsigned Count = Terms.size()>
[[gnu::always_inline]] inline Doubles<L> polynomial(Doubles<L> x) {
    if constexpr (Count == 1) {
        constexpr double term = Terms[First];
        return splat<L>(term);
    } else {
        constexpr unsigned low = std::bit_floor(Count - 1);
        Doubles<L> power = x;
        for (unsigned exponent = 1; exponent < low; exponent *= 2) power *= power;
        return L::mul_add(polynomial<L, Terms, First + low, Count - low>(x), power,
                          polynomial<L, Terms, First, low>(x));
    }
}

}  // namespace detent::maths
