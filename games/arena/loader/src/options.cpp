#include <arena/options.hpp>

#include <arena/level_file.hpp>
#include <arena/rules_file.hpp>

#include "text.hpp"

namespace arena {
namespace {

detent::Result<Rules> load_rules(const std::string& path) {
    if (path.empty()) return Rules{};
    const detent::Result<std::string> text = read_file(path);
    if (!text) return text.error();
    return parse_rules(*text, path);
}

}  // namespace

void Options::declare(detent::Command command) {
    const std::string built_in = fmt::format("{}", fmt::join(built_in_level_names(), ", "));
    command.option("--level NAME", level, "A Tiled .tmx map, or one of " + built_in);
    command.option("--walls-layer NAME", walls_layer, "The map's layer of solid tiles");
    command.option("--rules FILE", rules_file, "A TOML file of the rules to change");
    command.option("--bots N", bots, 0, seat_count, "Fill the match to this many with bots; 8 unless the rules say");
    command.choice("--mode MODE", mode, {mode_names.begin(), mode_names.end()}, "Who fights whom");
    command.choice("--skill SKILL", skill, {skill_names.begin(), skill_names.end()}, "How well the bots play");
}

detent::Result<Setup> Options::setup() const {
    detent::Result<Level> loaded = load_level(level, {.walls_layer = walls_layer});
    if (!loaded) return loaded.error();
    detent::Result<Rules> rules = load_rules(rules_file);
    if (!rules) return rules.error();
    MatchRules& match = rules->match;
    match.bots = bots.value_or(match.bots);
    match.mode = named<Mode>(mode_names, mode).value_or(match.mode);
    match.skill = named<Skill>(skill_names, skill).value_or(match.skill);
    return Setup{*std::move(loaded), *rules};
}

}  // namespace arena
