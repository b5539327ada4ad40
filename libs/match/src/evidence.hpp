#pragma once

#include <detent/desync_report.hpp>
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
    std::optional<ServerFault> fault{};
    DETENT_FIELDS(Evidence, build, missing, stages, agreed_state, result, fault)
};

}  // namespace detent::match
