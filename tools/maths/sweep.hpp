// Checks paths against the oracle a block of inputs at a time. MPFR is a thousand times too slow for every input, so
// it is asked only where the C library's double-precision result is too near a tie to round with confidence.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "paths.hpp"

namespace detent::oracle {

/// A block holds this many magnitudes, with both signs. All the blocks together hold every float.
inline constexpr std::uint32_t block_magnitudes = 1U << 11;
inline constexpr std::uint32_t block_count = (1U << 31) / block_magnitudes;

struct Findings {
    std::uint64_t checked = 0;  ///< Inputs, each on every path.
    std::uint64_t wrong = 0;
    std::string first_wrong;
    std::vector<float> near_ties;  ///< The inputs of a one-argument function that needed MPFR.
};

/// By function.
using Report = std::map<std::string_view, Findings>;

/// Checks each one-argument function on the block, and each two-argument function on pairs drawn for the block.
void sweep_block(std::uint32_t block, std::span<const Path> paths, Report& report);

void merge(Report& into, const Report& other);

}  // namespace detent::oracle
