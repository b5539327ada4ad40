#pragma once

#include <arena/level_file.hpp>

#include "text.hpp"

#include <pugixml.hpp>

#include <memory>

namespace arena {

/// What the parts of the map reader throw. It goes no further than load_tmx, which returns it as an Error.
struct BadMap : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A parsed map, tileset or template, which knows on what line each element is. Its members throw BadMap.
class XmlFile {
public:
    /// The file's outermost element must be `root_name`.
    XmlFile(std::filesystem::path path, std::string text, std::string_view root_name);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] pugi::xml_node root() const { return document_.document_element(); }

    /// The line given is that of the node, plus the lines in `passed`, the part of its text before the fault.
    [[noreturn]] void fail(pugi::xml_node node, std::string_view cause, std::string_view passed = {}) const;

    /// An attribute from `least` to `most`. It may be missing only if there is a fallback.
    template <class Number>
    [[nodiscard]] Number number(pugi::xml_node node, const char* name, Number least, Number most,
                                std::optional<std::type_identity_t<Number>> fallback = {}) const {
        const pugi::xml_attribute attribute = node.attribute(name);
        if (!attribute && fallback) return *fallback;
        if (!attribute) fail(node, fmt::format("<{}> has no {}", node.name(), name));
        const std::optional<Number> value = number_from<Number>(attribute.value());
        if (value && *value >= least && *value <= most) return *value;
        fail(node, fmt::format("the {}'s {} is {}, and must be a number from {} to {}", node.name(), name,
                               in_quotes(attribute.value()), least, most));
    }

    /// A position, size or angle.
    [[nodiscard]] float measure(pugi::xml_node node, const char* name, float fallback = 0) const {
        return number(node, name, -1e7F, 1e7F, fallback);
    }

private:
    [[noreturn]] void fail_at(std::ptrdiff_t offset, std::ptrdiff_t more_lines, std::string_view cause) const;

    std::filesystem::path path_;
    std::string text_;
    pugi::xml_document document_;
    std::size_t bytes_per_character_ = 1;
};

}  // namespace arena
