#pragma once

// Levels from Tiled's .tmx maps. docs/levels.md says what is read. Errors begin with the file and the line.

#include <arena/level.hpp>

#include <detent/result.hpp>

#include <filesystem>
#include <functional>

namespace arena {

/// The most bytes in a map, a tileset, a template or a file of rules.
inline constexpr std::size_t max_file_size = std::size_t{16} << 20;

/// The contents of a regular file of at most `max_file_size` bytes.
[[nodiscard]] detent::Result<std::string> read_file(const std::filesystem::path& path);

struct TmxOptions {
    std::string walls_layer = "walls";
    /// Gets the map, and the tilesets and templates that its objects refer to.
    std::function<detent::Result<std::string>(const std::filesystem::path&)> read = read_file;
};

[[nodiscard]] detent::Result<Level> load_tmx(const std::filesystem::path& path, const TmxOptions& options = {});

/// From the smallest to the largest.
[[nodiscard]] std::vector<std::string> built_in_level_names();

/// The built-in level of this name, or else the map at this path.
[[nodiscard]] detent::Result<Level> load_level(const std::string& name_or_path, TmxOptions options = {});

}  // namespace arena
