#pragma once

#include <detent/fields.hpp>

namespace detent {

class AnyState;

/// Marks past this many in one tick are ignored, so the last stage runs to the end of the step.
inline constexpr std::uint32_t max_stages = 64;
/// In bytes. A longer name is cut.
inline constexpr std::uint32_t max_stage_name_size = 64;

/// A part of one step, from a `tick.stage(name)` to the next one or to the step's end.
struct Stage {
    std::string name;        ///< Empty for what comes before the first mark.
    std::uint64_t hash = 0;  ///< Of the state when the stage ended.
    DETENT_FIELDS(Stage, name, hash)

    bool operator==(const Stage&) const = default;
};

namespace detail {

/// Hashes a state at each mark of the step that is changing it.
class StageLog {
public:
    explicit StageLog(const AnyState& state) : state_(state), stages_(1) {}

    void mark(std::string_view name);
    [[nodiscard]] std::vector<Stage> finish();

private:
    const AnyState& state_;
    std::vector<Stage> stages_;
};

}  // namespace detail
}  // namespace detent
