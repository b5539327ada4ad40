#include "xml_file.hpp"

namespace arena {

XmlFile::XmlFile(std::filesystem::path path, std::string text, std::string_view root_name)
    : path_(std::move(path)), text_(std::move(text)) {
    const pugi::xml_parse_result parsed = document_.load_buffer(text_.data(), text_.size());
    if (parsed.encoding == pugi::encoding_utf16_le || parsed.encoding == pugi::encoding_utf16_be) {
        bytes_per_character_ = 2;
    }
    if (parsed.status == pugi::status_no_document_element) {
        fail_at(0, 0, fmt::format("this is not XML; in Tiled, save the {} in its XML format", root_name));
    }
    if (!parsed) fail_at(parsed.offset, 0, fmt::format("bad XML: {}", parsed.description()));
    if (root().name() != root_name) {
        fail(root(), fmt::format("expected a Tiled <{}>, and found {}", root_name, in_quotes(root().name())));
    }
}

void XmlFile::fail(pugi::xml_node node, std::string_view cause, std::string_view passed) const {
    fail_at(node.offset_debug(), std::ranges::count(passed, '\n'), cause);
}

void XmlFile::fail_at(std::ptrdiff_t offset, std::ptrdiff_t more_lines, std::string_view cause) const {
    const std::size_t bytes = static_cast<std::size_t>(std::max<std::ptrdiff_t>(offset, 0)) * bytes_per_character_;
    const std::ptrdiff_t line = 1 + std::ranges::count(std::string_view(text_).substr(0, bytes), '\n') + more_lines;
    throw BadMap(fmt::format("{}:{}: {}", path_.string(), line, cause));
}

}  // namespace arena
