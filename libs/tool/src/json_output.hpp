#pragma once

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace detent::detail {

using Json = nlohmann::ordered_json;

/// Prints a command's result. A game's own text may be any bytes, and those that are not UTF-8 become U+FFFD.
inline void print_json(const Json& result) {
    fmt::print("{}\n", result.dump(2, ' ', false, Json::error_handler_t::replace));
}

}  // namespace detent::detail
