#pragma once

#include <detent/file_header.hpp>
#include <detent/fixed_string.hpp>
#include <detent/fixed_vector.hpp>

namespace detent::match {

/// The server's side of a desync, as it travels.
struct Evidence {
    Build build;
    FixedString<128> missing{};  ///< Why the rest is empty, if it is.
    FixedVector<Stage, max_stages + 1> stages{};
    std::vector<std::byte> agreed_state{};
    std::vector<std::byte> result{};
    DETENT_FIELDS(Evidence, build, missing, stages, agreed_state, result)
};

}  // namespace detent::match
