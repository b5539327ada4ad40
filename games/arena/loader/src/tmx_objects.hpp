#pragma once

#include "xml_file.hpp"

#include <map>

namespace arena {

/// Finds out what a map's objects are and where. An object inherits from its template, and then from its tile, so
/// this reads templates and external tilesets, each once and only if it is needed. Its members throw BadMap.
class ObjectReader {
public:
    ObjectReader(const XmlFile& map, const TmxOptions& options) : map_(map), options_(options) {}

    /// Its type, which Tiled 1.9 called its class. Empty if it has none.
    [[nodiscard]] std::string_view type(pugi::xml_node object);
    [[nodiscard]] std::string_view name(pugi::xml_node object);
    /// In pixels, within its layer.
    [[nodiscard]] Vec2 centre(pugi::xml_node object);

private:
    struct Element {
        const XmlFile* file = nullptr;
        pugi::xml_node node;
    };
    struct Tileset {
        std::string_view alignment;
        std::map<std::uint32_t, std::string_view> tile_types;
    };
    struct Tile {
        std::string_view type;
        std::string_view alignment;
    };

    const XmlFile& open(Element referrer, const char* attribute, std::string_view root_name);
    /// The object of its template, or a null node.
    Element pattern(pugi::xml_node object);
    /// The object if it has this attribute, or else its template.
    Element giver(pugi::xml_node object, const char* attribute);
    float measure(pugi::xml_node object, const char* attribute);
    const Tileset& tileset(Element reference);
    std::optional<Tile> tile(pugi::xml_node object);

    const XmlFile& map_;
    const TmxOptions& options_;
    std::map<std::filesystem::path, XmlFile> files_;
    std::map<const XmlFile*, std::map<std::uint32_t, pugi::xml_node>> tilesets_by_first_gid_;
    std::map<pugi::xml_node, Tileset> tilesets_;
    std::size_t bytes_read_ = 0;
};

}  // namespace arena
