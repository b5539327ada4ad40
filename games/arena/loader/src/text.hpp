#pragma once

#include <fmt/format.h>

#include <charconv>
#include <optional>
#include <span>
#include <string>

namespace arena {

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// Ignores letter case, and space at either end.
[[nodiscard]] bool same_name(std::string_view a, std::string_view b);

/// A file's text for a message: in quotes, escaped, and cut short if it is long.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// The enumerator whose entry in `names` this is.
template <class Enum>
[[nodiscard]] std::optional<Enum> named(std::span<const std::string_view> names, std::string_view name) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (same_name(names[i], name)) return static_cast<Enum>(i);
    }
    return std::nullopt;
}

/// Empty unless the whole text, space aside, is one number that fits.
template <class Number>
[[nodiscard]] std::optional<Number> number_from(std::string_view text) {
    text = trimmed(text);
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return number;
}

}  // namespace arena
