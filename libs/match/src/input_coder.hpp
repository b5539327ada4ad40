#pragma once

// Codes an input as its difference from another. One bit says whether anything differs. Then each live lane has a bit
// that says whether it does, followed by the difference: zigzagged in the lane's own width, so that an angle may wrap,
// and written as its length and the bits below its leading one. A lane with two values needs no difference.

#include "bits.hpp"

#include <detent/input_layout.hpp>

namespace detent::match {

/// The most that write_input() writes.
[[nodiscard]] std::size_t max_input_bits(const InputLayout& layout);

/// Both inputs must be legal.
void write_input(BitWriter& writer, const InputLayout& layout, Bytes base, Bytes input);

/// Turns the base in `input` into the coded input. It is legal afterwards, unless this returns false.
[[nodiscard]] bool read_input(BitReader& reader, const InputLayout& layout, std::span<std::byte> input);

}  // namespace detent::match
