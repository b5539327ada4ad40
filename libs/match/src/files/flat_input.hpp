#pragma once

// An input's flat form, read through an untrusted, well-formed schema.

#include <detent/schema.hpp>

#include <span>

namespace detent::files {

/// Empty if it is over `max_input_size`, nests too deep or has thousands of parts of no size.
[[nodiscard]] std::optional<std::uint32_t> flat_input_size(const Schema& schema);

/// A count past its capacity reads as the capacity, as it does in a step.
[[nodiscard]] std::vector<std::byte> unpad_input(const Schema& schema, std::span<const std::byte> flat);

}  // namespace detent::files
