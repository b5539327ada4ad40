#include "view.hpp"

#include <arena/level_file.hpp>
#include <arena/options.hpp>

namespace {

/// The options, shared between the command line and the start screen.
struct MenuOptions {
    std::shared_ptr<arena::Options> options = std::make_shared<arena::Options>();

    void declare(detent::Command command) const { options->declare(command); }
    [[nodiscard]] detent::Result<arena::Setup> setup() const { return options->setup(); }

    [[nodiscard]] bool draw_menu() const {
        if (!options->bots || options->mode.empty() || options->skill.empty()) spell_out_the_rules();
        const std::vector<std::string> modes(arena::mode_names.begin(), arena::mode_names.end());
        const std::vector<std::string> skills(arena::skill_names.begin(), arena::skill_names.end());
        bool changed = detent::menu_choice("Level", options->level, arena::built_in_level_names());
        changed |= detent::menu_choice("Mode", options->mode, modes);
        changed |= detent::menu_slider("Bots", *options->bots, 0, arena::seat_count);
        changed |= detent::menu_choice("Skill", options->skill, skills);
        return changed;
    }

    void spell_out_the_rules() const {
        const detent::Result<arena::Setup> loaded = setup();
        const arena::MatchRules match = loaded ? loaded->rules.match : arena::MatchRules{};
        options->bots = match.bots;
        options->mode = arena::mode_names[static_cast<int>(match.mode)];
        options->skill = arena::skill_names[static_cast<int>(match.skill)];
    }
};

}  // namespace

int main(int argc, char** argv) {
    const MenuOptions options;
    return detent::client_main<arena::View>(argc, argv,
                                            {
                                                .options = options,
                                                .title = "Arena",
                                                .tagline = "Six weapons, 64 seats, and the same bits on every machine",
                                                .controls = arena::describe_controls(),
                                                .match_menu = [&] { return options.draw_menu(); },
                                                .crosshair = true,
                                            });
}
