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
    /// The first at which a field differs, or failing that the next. Empty if the file is cut or damaged before it.
    std::optional<std::uint32_t> keyframe{};
    std::vector<FieldChange> changes{};              ///< At that keyframe, with the recording on the left.
    std::optional<std::uint32_t> agreed_keyframe{};  ///< The last that the search passed, as no field differed there.
    /// The State has changed shape, so `tick` and the hashes say nothing of the rules. Only the fields that both States
    /// have are compared, and `keyframe` is empty unless one of them differs.
    bool reshaped = false;
};

struct Verification {
    std::uint32_t ticks = 0;  ///< That hold.
    std::uint64_t hash = 0;   ///< After them.
    std::optional<Divergence> divergence{};
    std::optional<Error> damage{};  ///< Why the file could not be read any further. The rest is what came before.
};

/// Re-simulates a newly opened replay from its seed and on its setup, and compares every hash. `progress` is given the
/// ticks done, now and then. Fails for a corrupt file, or as simulate_file() does.
[[nodiscard]] Result<Verification> verify_replay(const AnyGame& game, ReplayReader& replay, ChangeLimits limits = {},
                                                 const std::function<void(std::uint32_t)>& progress = {});

/// Likewise, on any setup. Damage past the first keyframe is no failure here, and sets `damage`.
[[nodiscard]] Result<Verification> verify_replay(Simulation& simulation, ReplayReader& replay, ChangeLimits limits = {},
                                                 const std::function<void(std::uint32_t)>& progress = {});

}  // namespace detent
