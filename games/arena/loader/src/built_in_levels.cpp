#include <arena/level_file.hpp>

#include "text.hpp"

namespace arena {
namespace {

struct BuiltInLevel {
    const char* name;
    const char* tmx;
};

constexpr std::array built_in_levels{
#include "built_in_levels.inc"
};

}  // namespace

std::vector<std::string> built_in_level_names() {
    std::vector<std::string> names;
    names.reserve(built_in_levels.size());
    for (const BuiltInLevel& level : built_in_levels) names.emplace_back(level.name);
    return names;
}

detent::Result<Level> load_level(const std::string& name_or_path, TmxOptions options) {
    for (const BuiltInLevel& level : built_in_levels) {
        if (!same_name(level.name, name_or_path)) continue;
        options.read = [&](const std::filesystem::path&) -> detent::Result<std::string> { return {level.tmx}; };
        return load_tmx(level.name, options);
    }
    detent::Result<Level> level = load_tmx(name_or_path, options);
    if (level || name_or_path.find_first_of("./") != std::string::npos) return level;
    return detent::Error{
        fmt::format("{}; the built-in levels are {}", level.error().message, fmt::join(built_in_level_names(), ", "))};
}

}  // namespace arena
