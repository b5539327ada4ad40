#pragma once

#include <arena/rules.hpp>

#include <detent/result.hpp>

namespace arena {

/// The default rules, but for those that this TOML text gives. An error begins with `file`, the line and the column.
[[nodiscard]] detent::Result<Rules> parse_rules(std::string_view text, std::string_view file);

}  // namespace arena
