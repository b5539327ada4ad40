#include <arena/rules_file.hpp>

#include <arena/rule_table.hpp>

#include "text.hpp"

#include <toml++/toml.h>

namespace arena {
namespace {

/// toml++ recurses once for each part of a dotted key, with no limit of its own.
constexpr std::ptrdiff_t max_dots_in_line = 200;

detent::Error rules_error(std::string_view file, const toml::source_region& place, std::string_view cause) {
    return {fmt::format("{}:{}:{}: {}", file, place.begin.line, place.begin.column, cause)};
}

/// These two set a rule, or else say what it has to be.
template <class Number>
std::string assign_rule(const toml::node& node, Number& rule, int least, int most) {
    constexpr bool whole = std::is_integral_v<Number>;
    const std::optional<double> value = node.value<double>();
    if (!value || !(*value >= least && *value <= most) || (whole && *value != std::floor(*value))) {
        return fmt::format("a {}number from {} to {}", whole ? "whole " : "", least, most);
    }
    rule = static_cast<Number>(*value);
    return {};
}

template <class Enum>
std::string assign_rule(const toml::node& node, Enum& rule, std::span<const std::string_view> names) {
    const std::optional<Enum> choice = named<Enum>(names, node.value_or(std::string_view{}));
    if (!choice) return fmt::format("one of \"{}\"", fmt::join(names, "\", \""));
    rule = *choice;
    return {};
}

/// The rules in a table, or the tables if none is named.
std::vector<std::string_view> known_names(std::optional<std::string_view> in_table = {}) {
    std::vector<std::string_view> names;
    const Rules rules;
    for_each_rule(rules, [&](std::string_view table, std::string_view key, const auto&...) {
        if (in_table ? same_name(table, *in_table) : names.empty() || names.back() != table) {
            names.push_back(in_table ? key : table);
        }
    });
    return names;
}

detent::Status read_rule(Rules& rules, std::string_view file, std::string_view in_table, const toml::key& name,
                         const toml::node& node) {
    std::optional<std::string> requirement;
    for_each_rule(rules, [&](std::string_view table, std::string_view key, auto& rule, const auto&... range) {
        if (same_name(table, in_table) && same_name(key, name)) requirement = assign_rule(node, rule, range...);
    });
    if (!requirement) {
        return rules_error(file, name.source(),
                           fmt::format("[{}] has no rule {}; it has {}", trimmed(in_table), in_quotes(name),
                                       fmt::join(known_names(in_table), ", ")));
    }
    if (requirement->empty()) return {};
    return rules_error(file, node.source(),
                       fmt::format("{}.{} must be {}", trimmed(in_table), trimmed(name), *requirement));
}

detent::Result<Rules> read_rules(const toml::table& document, std::string_view file) {
    Rules rules;
    for (const auto& [table, contents] : document) {
        if (!contents.is_table() || known_names(table).empty()) {
            return rules_error(file, table.source(),
                               fmt::format("{} is not a table of rules; those are [{}]", in_quotes(table),
                                           fmt::join(known_names(), "], [")));
        }
        for (const auto& [key, value] : *contents.as_table()) {
            if (const detent::Status read = read_rule(rules, file, table, key, value); !read) return read.error();
        }
    }
    return rules;
}

detent::Status check_nesting(std::string_view text, std::string_view file) {
    std::ptrdiff_t dots = 0;
    std::size_t line = 1;
    for (const char c : text) {
        if (c == '\n') {
            dots = 0;
            ++line;
        } else if (c == '.' && ++dots > max_dots_in_line) {
            return detent::Error{fmt::format("{}:{}: the line has over {} dots", file, line, max_dots_in_line)};
        }
    }
    return {};
}

}  // namespace

detent::Result<Rules> parse_rules(std::string_view text, std::string_view file) {
    if (const detent::Status shallow = check_nesting(text, file); !shallow) return shallow.error();
    try {
        return read_rules(toml::parse(text), file);
    } catch (const toml::parse_error& error) {
        return rules_error(file, error.source(), error.description());
    }
}

}  // namespace arena
