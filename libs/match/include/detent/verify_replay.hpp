#pragma once

#include <detent/field_changes.hpp>
#include <detent/replay_reader.hpp>

#include <functional>

namespace detent {

/// Where a build parts from a recording.
struct Divergence {
    std::optional<std::uint32_t> tick;  ///< The first whose result differs. Empty if the start does.
    std::uint64_t recorded_hash = 0;
    std::uint64_t hash = 0;
    std::optional<std::uint32_t> keyframe{};  ///< The next one's tick. Only a truncated file has none.
    std::vector<FieldChange> changes{};       ///< At that keyframe, with the recording on the left.
};

struct Verification {
    std::uint32_t ticks = 0;  ///< That hold.
    std::uint64_t hash = 0;   ///< After them.
    std::optional<Divergence> divergence{};
};

/// Re-simulates a newly opened replay from its seed, and compares every hash. `progress` is given the ticks done, now
/// and then. Fails for a corrupt file, or as simulate_file() does.
[[nodiscard]] Result<Verification> verify_replay(const AnyGame& game, ReplayReader& replay, ChangeLimits limits = {},
                                                 const std::function<void(std::uint32_t)>& progress = {});

}  // namespace detent
