#pragma once

// How `soak` and `swarm` report a match, so that their numbers can be compared key by key.

#include "json_output.hpp"

#include <detent/soak.hpp>

namespace detent::detail {

[[nodiscard]] Json soak_json(const SoakReport& report, std::uint64_t seed);
void print_soak(const SoakReport& report, std::uint64_t seed);

}  // namespace detent::detail
