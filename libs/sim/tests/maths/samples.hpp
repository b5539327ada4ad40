// Seeded arguments for the elementary functions. They are the same on every platform.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>
#include <string_view>
#include <vector>

#include <detent/rng.hpp>

namespace detent::samples {

struct HardCase {
    std::string_view function;
    std::uint32_t input = 0;
    std::uint32_t result = 0;
};

/// The inputs whose true results lie nearest to a tie.
inline std::vector<HardCase> hardest_cases() {
    return {
#include "hardest_cases.inc"
    };
}

/// Special values, and both sides of every threshold in the implementation.
inline std::vector<float> edges() {
    using Limits = std::numeric_limits<float>;
    std::vector<std::uint32_t> patterns{0, 0x7FC0'0000, 0x7FFF'FFFF, 0x7FA5'5555};
    for (const float edge : {Limits::denorm_min(),
                             Limits::min(),
                             0x1p-75F,
                             0x1p-24F,
                             0x1p-12F,
                             0.41421357F,
                             0.5F,
                             0.70710677F,
                             0.75F,
                             1.0F,
                             1.5707964F,
                             2.0F,
                             3.0F,
                             3.1415927F,
                             87.3F,
                             88.72284F,
                             103.97208F,
                             104.0F,
                             128.0F,
                             149.0F,
                             150.0F,
                             0x1p20F,
                             0x1p23F,
                             0x1p24F,
                             0x1p64F,
                             Limits::max()}) {
        const auto bits = std::bit_cast<std::uint32_t>(edge);
        patterns.insert(patterns.end(), {bits - 1, bits, bits + 1});
    }
    std::vector<float> values;
    for (const std::uint32_t bits : patterns) {
        values.insert(values.end(), {std::bit_cast<float>(bits), std::bit_cast<float>(bits | 0x8000'0000U)});
    }
    return values;
}

inline float any_float(Rng& rng) { return std::bit_cast<float>(rng.next()); }

/// Of either sign, with an exponent from `least` to `most`.
inline float with_exponent(Rng& rng, int least, int most) {
    const auto exponent = static_cast<std::uint32_t>(rng.between(least, most) + 127);
    return std::bit_cast<float>((rng.next() & 0x807F'FFFFU) | exponent << 23);
}

inline std::vector<float> singles(int rounds) {
    Rng rng(1);
    std::vector<float> values = edges();
    for (int round = 0; round < rounds; ++round) {
        values.push_back(any_float(rng));
        values.push_back(with_exponent(rng, -14, 21));
        values.push_back(rng.between(-1.0F, 1.0F));
        values.push_back(rng.between(-110.0F, 110.0F));
        values.push_back(1 + with_exponent(rng, -24, -4));
        values.push_back(static_cast<float>(rng.below(1 << 20) * (std::numbers::pi / 2)));
    }
    return values;
}

struct Pairs {
    std::vector<float> first;
    std::vector<float> second;

    void add(float a, float b) {
        first.push_back(a);
        second.push_back(b);
    }
};

/// Results of pow, hypot and atan2 that are exactly halfway between two floats, or all but.
inline void add_ties(Pairs& pairs) {
    for (int odd = 4097; odd < 4200; odd += 2) pairs.add(static_cast<float>(odd), 2);
    for (int odd = 257; odd < 323; odd += 2) {
        pairs.add(static_cast<float>(-odd), 3);
        pairs.add(static_cast<float>(odd * odd), 1.5F);
    }
    for (int odd = 1; odd < 40; odd += 2) {
        const auto value = static_cast<float>(odd);
        pairs.add(value * 0x1p-75F, 2);
        pairs.add(value * 0x1p-30F, 5);
        pairs.add(value * 0x1p-149F, 2);
        pairs.add(value * 0x1p-100F, 0x1p50F);
    }
    // Pythagorean triples whose hypotenuse is odd and has 25 bits. Times three, it rounds the other way.
    for (int n = 1501; n < 1560; n += 2) {
        pairs.add(static_cast<float>(4000 * 4000 - n * n), static_cast<float>(2 * 4000 * n));
        pairs.add(static_cast<float>(3 * (2200 * 2200 - n * n)), static_cast<float>(6 * 2200 * n));
    }
}

inline Pairs pairs(int rounds) {
    Pairs pairs;
    const std::vector<float> special = edges();
    for (const float first : special) {
        for (const float second : special) pairs.add(first, second);
    }
    add_ties(pairs);
    Rng rng(2);
    for (int round = 0; round < rounds; ++round) {
        const float anything = any_float(rng);
        pairs.add(anything, any_float(rng));
        pairs.add(anything, rng.between(-1.5F, 1.5F));
        const float moderate = rng.between(-100.0F, 100.0F);
        pairs.add(moderate, rng.between(-100.0F, 100.0F));
        pairs.add(moderate, static_cast<float>(rng.between(-25, 25)));
        pairs.add(std::abs(moderate), rng.between(-25.0F, 25.0F));
        const float excess = with_exponent(rng, -23, -2);
        pairs.add(1 + excess, rng.between(-110.0F, 110.0F) / excess);
    }
    return pairs;
}

}  // namespace detent::samples
