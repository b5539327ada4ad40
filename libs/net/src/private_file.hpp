#pragma once

// Small files that hold secrets.

#include <detent/result.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace detent::net {

inline constexpr std::size_t max_private_file_size = 4096;

/// The file's text, or nothing if there is no such file. Refuses a file that other users may read or write.
[[nodiscard]] Result<std::optional<std::string>> read_private_file(const std::filesystem::path& path);

/// Replaces the file in one step with one of mode 0600, so that a crash leaves either the old text or the new.
Status write_private_file(const std::filesystem::path& path, std::string_view text);

/// Takes the next line off `text`, and gives what follows its label. Empty if it has another label.
[[nodiscard]] std::string_view take_line(std::string_view& text, std::string_view label);

/// "cannot ACTION PATH: " and the words for errno.
[[nodiscard]] Error file_error(std::string_view action, const std::filesystem::path& path);

}  // namespace detent::net
