#pragma once

#include "opened_file.hpp"

namespace detent::command {

/// How the ticks that two replays both have differ.
struct ReplayDiff {
    std::optional<std::uint32_t> input_tick;  ///< The first whose seats differ.
    std::vector<FieldChange> input_changes;
    std::optional<std::uint32_t> hash_tick;  ///< The first whose results differ.
    std::optional<std::uint32_t> keyframe;   ///< The first that both have, and that differs.
    std::vector<FieldChange> state_changes;
};

/// Both files are newly opened replays, and are read to their ends.
[[nodiscard]] Result<ReplayDiff> diff_replays(OpenedFile& a, OpenedFile& b, ChangeLimits limits);

}  // namespace detent::command
