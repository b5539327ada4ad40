#pragma once

#include <bit>
#include <cstdint>

#include "constants.hpp"
#include "double_double.hpp"

namespace detent::maths {

/// An angle with its whole turns removed.
struct QuarterTurns {
    unsigned count = 0;  ///< From 0 to 3.
    DoubleDouble rest;   ///< In turns, at most an eighth either way, within 2^-96.
};

/// Payne and Hanek's reduction of a finite angle of at least half a radian. A float is an integer times a power of
/// two, so only a window of the digits of 1 / (2 pi) matters: those before it contribute whole turns.
inline QuarterTurns to_quarter_turns(float radians) {
    const auto bits = std::bit_cast<std::uint32_t>(radians);
    const std::uint64_t integer = (bits & 0x7F'FFFFU) | 0x80'0000U;
    const unsigned first_digit = (bits >> 23) - 150 + 64;
    const auto window = [shift = first_digit % 64](unsigned word) {
        return (turns_per_radian_digits[word] << shift) | (turns_per_radian_digits[word + 1] >> 1 >> (63 - shift));
    };
    const std::uint64_t upper = window(first_digit / 64);
    const std::uint64_t lower = window(first_digit / 64 + 1);

    // The top 96 bits of the fraction of a turn, in products that a 32-bit target can form.
    constexpr std::uint64_t low_word = 0xFFFF'FFFFU;
    const std::uint64_t next = (lower >> 32) * integer + (((lower & low_word) * integer) >> 32);
    const std::uint64_t top = upper * integer + (next >> 32);

    const std::uint64_t count = (top + (std::uint64_t{1} << 61)) >> 62;
    const auto rest = static_cast<std::int64_t>(top - (count << 62));
    const auto rest_low = static_cast<std::int64_t>(((top & 0xF'FFFFU) << 32) | (next & low_word));
    return {static_cast<unsigned>(count),
            exact_sum(static_cast<double>(rest >> 20) * 0x1p-44, static_cast<double>(rest_low) * 0x1p-96)};
}

}  // namespace detent::maths
