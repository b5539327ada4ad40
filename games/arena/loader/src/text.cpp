#include "text.hpp"

#include <arena/level_file.hpp>

#include <fstream>

namespace arena {

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
    return text.substr(0, text.find_last_not_of(space) + 1);
}

bool same_name(std::string_view a, std::string_view b) {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : int{c}; };
    return std::ranges::equal(trimmed(a), trimmed(b), {}, lower, lower);
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 60;
    return fmt::format("{:?}{}", text.substr(0, longest), text.size() > longest ? "..." : "");
}

detent::Result<std::string> read_file(const std::filesystem::path& path) {
    const auto failure = [&](std::string_view cause) {
        return detent::Error{fmt::format("cannot read {:?}: {}", path.string(), cause)};
    };
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) return failure(error == std::errc::not_supported ? "not a regular file" : error.message());
    if (size > max_file_size) return failure(fmt::format("it is over the limit of {} MiB", max_file_size >> 20));
    std::string text(size, '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(text.data(), static_cast<std::streamsize>(size))) {
        return failure(std::generic_category().message(errno));
    }
    return text;
}

}  // namespace arena
