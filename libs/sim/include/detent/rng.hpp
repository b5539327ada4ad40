#pragma once

#include <detent/assert.hpp>
#include <detent/fields.hpp>

#include <bit>
#include <concepts>
#include <iterator>

namespace detent {

/// The PCG32 generator (XSH RR 64/32). Keep it in the state and pass it by reference, so that it is rolled back too.
/// What a draw gives, and how far it advances, depends on the values of its arguments and never on their types.
class Rng {
public:
    constexpr Rng() : Rng(0) {}

    /// Generators with different streams give different sequences from one seed.
    constexpr explicit Rng(std::uint64_t seed, std::uint64_t stream = 0) : increment_(stream << 1 | 1) {
        state_ = seed + increment_;
        next();
    }

    constexpr std::uint32_t next() {
        const std::uint64_t old = state_;
        // Corrupt bytes could hold an even increment, on which the generator can stall and below() never return.
        state_ = old * 6364136223846793005U + (increment_ | 1);
        return std::rotr(static_cast<std::uint32_t>((old >> 18 ^ old) >> 27), static_cast<int>(old >> 59));
    }

    /// Two draws, the first in the high half.
    constexpr std::uint64_t next64() {
        const std::uint64_t high = next();
        return high << 32 | next();
    }

    /// Unbiased, from 0 to `bound` - 1. The bound must be positive.
    template <std::integral T>
    constexpr T below(T bound) {
        DETENT_ASSERT(bound > 0, "Rng::below needs a positive bound");
        return static_cast<T>(up_to(static_cast<std::uint64_t>(bound) - 1));
    }

    /// Unbiased, from `low` to `high`, both included.
    template <std::integral T>
    constexpr T between(T low, T high) {
        DETENT_ASSERT(low <= high, "Rng::between needs low <= high");
        const auto base = static_cast<std::uint64_t>(+low);
        return static_cast<T>(base + up_to(static_cast<std::uint64_t>(+high) - base));
    }

    /// From `low` up to `high`, which is left out unless the two are equal. Both must be finite.
    constexpr float between(float low, float high) {
        DETENT_ASSERT(low <= high, "Rng::between needs low <= high");
        const double width = static_cast<double>(high) - static_cast<double>(low);
        const auto value = static_cast<float>(static_cast<double>(low) + width * static_cast<double>(unit()));
        return value < high ? value : low;
    }

    /// A multiple of 2^-24, from 0 up to but not including 1.
    constexpr float unit() { return static_cast<float>(next() >> 8) * 0x1p-24F; }

    /// True with this probability: never at 0 or less, always at 1 or more.
    constexpr bool chance(float probability) { return unit() < probability; }

    /// True exactly `times` in `out_of`.
    constexpr bool chance(std::uint32_t times, std::uint32_t out_of) { return below(out_of) < times; }

    /// Makes every order of a random-access range equally likely.
    template <class Range>
    constexpr void shuffle(Range&& range) {
        const auto first = std::begin(range);
        for (auto left = std::end(range) - first; left > 1; --left) {
            const auto chosen = below(left);
            if (chosen != left - 1) std::ranges::iter_swap(first + chosen, first + (left - 1));
        }
    }

    /// One element of a random-access range, which must not be empty.
    template <class Range>
    constexpr decltype(auto) pick(Range&& range) {
        static_assert(std::ranges::borrowed_range<Range>,
                      "the element would outlive this temporary: name the range first");
        return std::begin(range)[below(std::end(range) - std::begin(range))];
    }

    /// An index into `weights`, in proportion to its weight. None may be negative, and one must be positive.
    template <class Range>
    constexpr std::uint32_t pick_weighted(const Range& weights) {
        using Weight = std::remove_cvref_t<decltype(*std::begin(weights))>;
        using Sum = std::conditional_t<std::is_integral_v<Weight>, std::uint64_t, double>;
        Sum total = 0;
        for (const Weight weight : weights) {
            DETENT_ASSERT(weight >= Weight{} && total + static_cast<Sum>(weight) >= total,
                          "a weight is negative or too large");
            total += static_cast<Sum>(weight);
        }
        DETENT_ASSERT(total > 0, "Rng::pick_weighted needs a positive weight");
        Sum point = 0;
        if constexpr (std::is_integral_v<Weight>) {
            point = below(total);
        } else {
            point = total * (next() * 0x1p-32);
        }
        std::uint32_t index = 0;
        Sum passed = 0;
        for (const Weight weight : weights) {
            passed += static_cast<Sum>(weight);
            if (point < passed || passed == total) break;
            ++index;
        }
        return index;
    }

    /// A generator of its own for one system or entity, whose draws then leave this one's sequence alone.
    constexpr Rng fork() {
        const std::uint64_t seed = next64();
        const std::uint64_t stream = next64();
        return Rng(seed, stream);
    }

    bool operator==(const Rng&) const = default;

private:
    constexpr std::uint64_t up_to(std::uint64_t most) {
        if (most >= 0xFFFFFFFFU) return wide_up_to(most);
        // Lemire's method: the division is needed only when the low half falls short of the bound.
        const auto bound = static_cast<std::uint32_t>(most + 1);
        std::uint64_t product = std::uint64_t{next()} * bound;
        if (static_cast<std::uint32_t>(product) < bound) [[unlikely]] {
            const std::uint32_t biased = (0U - bound) % bound;
            while (static_cast<std::uint32_t>(product) < biased) product = std::uint64_t{next()} * bound;
        }
        return product >> 32;
    }

    constexpr std::uint64_t wide_up_to(std::uint64_t most) {
        const int spare_bits = std::countl_zero(most);
        std::uint64_t value = next64() >> spare_bits;
        while (value > most) value = next64() >> spare_bits;
        return value;
    }

    std::uint64_t state_ = 0;
    std::uint64_t increment_;
    DETENT_FIELDS(Rng, state_, increment_)
};

}  // namespace detent
