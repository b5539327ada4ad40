#include <detent/stage.hpp>

#include <detent/any_game.hpp>

namespace detent::detail {

void StageLog::mark(std::string_view name) {
    if (stages_.size() > max_stages) return;
    stages_.back().hash = state_.hash();
    stages_.push_back({std::string(name.substr(0, max_stage_name_size))});
}

std::vector<Stage> StageLog::finish() {
    stages_.back().hash = state_.hash();
    return std::move(stages_);
}

}  // namespace detent::detail
