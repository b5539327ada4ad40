// CLI11 would read "010" as octal, wrap "-1" into an unsigned number and let NaN through a range.

#include <detent/command_line.hpp>

#include <fmt/core.h>

#include <charconv>

namespace detent::detail {
namespace {

template <class T>
std::from_chars_result read_number(std::string_view text, T& value) {
    if constexpr (std::is_integral_v<T>) {
        if (text.starts_with("0x") && !text.starts_with("0x-")) {
            return std::from_chars(text.data() + 2, text.data() + text.size(), value, 16);
        }
    }
    return std::from_chars(text.data(), text.data() + text.size(), value);
}

template <class T>
Result<T> parse_in_range(std::string_view text, T min, T max) {
    T value{};
    const auto [end, error] = read_number(text, value);
    if (error == std::errc{} && end == text.data() + text.size() && value >= min && value <= max) return value;
    const std::string_view kind = std::is_integral_v<T> ? "whole number" : "number";
    return Error{fmt::format("'{}' is not a {} from {} to {}", text, kind, number_text(min), number_text(max))};
}

}  // namespace

Result<std::int64_t> parse_number(std::string_view text, std::int64_t min, std::int64_t max) {
    return parse_in_range(text, min, max);
}

Result<std::uint64_t> parse_number(std::string_view text, std::uint64_t min, std::uint64_t max) {
    return parse_in_range(text, min, max);
}

Result<double> parse_number(std::string_view text, double min, double max) { return parse_in_range(text, min, max); }

std::string number_text(std::int64_t number) { return std::to_string(number); }

std::string number_text(std::uint64_t number) { return number == UINT64_MAX ? "2^64-1" : std::to_string(number); }

std::string number_text(double number) { return fmt::format("{:.7g}", number); }

}  // namespace detent::detail
