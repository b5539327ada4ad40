#include "tmx_objects.hpp"

#include "tile_data.hpp"

namespace arena {
namespace {

std::string_view own_type(pugi::xml_node node) {
    const std::string_view type = node.attribute("type").value();
    return type.empty() ? node.attribute("class").value() : type;
}

/// Where on a tile object its position is, as shares of its width and height.
Vec2 anchor_of(std::string_view alignment) {
    if (alignment.empty() || alignment == "unspecified") return {0, 1};
    Vec2 anchor{0.5F, 0.5F};
    if (alignment.ends_with("left")) anchor.x = 0;
    if (alignment.ends_with("right")) anchor.x = 1;
    if (alignment.starts_with("top")) anchor.y = 0;
    if (alignment.starts_with("bottom")) anchor.y = 1;
    return anchor;
}

}  // namespace

std::string_view ObjectReader::type(pugi::xml_node object) {
    if (!own_type(object).empty()) return own_type(object);
    if (const std::string_view inherited = own_type(pattern(object).node); !inherited.empty()) return inherited;
    return tile(object).value_or(Tile{}).type;
}

std::string_view ObjectReader::name(pugi::xml_node object) {
    return giver(object, "name").node.attribute("name").value();
}

Vec2 ObjectReader::centre(pugi::xml_node object) {
    const std::optional<Tile> shown = tile(object);
    Vec2 size{measure(object, "width"), measure(object, "height")};
    // Before Tiled 0.12 a tile object had no size of its own.
    if (shown && size == Vec2{})
        size = {map_.measure(map_.root(), "tilewidth"), map_.measure(map_.root(), "tileheight")};
    const Vec2 anchor = shown ? anchor_of(shown->alignment) : Vec2{};
    const Vec2 to_centre{size.x * (0.5F - anchor.x), size.y * (0.5F - anchor.y)};
    const Vec2 position{measure(object, "x"), measure(object, "y")};
    return position + rotate(to_centre, Angle::from_degrees(measure(object, "rotation")));
}

const XmlFile& ObjectReader::open(Element referrer, const char* attribute, std::string_view root_name) {
    const std::filesystem::path path =
        (referrer.file->path().parent_path() / referrer.node.attribute(attribute).value()).lexically_normal();
    if (const auto known = files_.find(path); known != files_.end()) return known->second;
    detent::Result<std::string> text = options_.read(path);
    if (!text) referrer.file->fail(referrer.node, text.error().message);
    bytes_read_ += text->size();
    if (bytes_read_ > max_file_size) {
        referrer.file->fail(referrer.node, fmt::format("the map's tilesets and templates are over the limit of {} MiB",
                                                       max_file_size >> 20));
    }
    return files_.try_emplace(path, path, *std::move(text), root_name).first->second;
}

ObjectReader::Element ObjectReader::pattern(pugi::xml_node object) {
    if (!object.attribute("template")) return {&map_, {}};
    const XmlFile& file = open({&map_, object}, "template", "template");
    return {&file, file.root().child("object")};
}

ObjectReader::Element ObjectReader::giver(pugi::xml_node object, const char* attribute) {
    return object.attribute(attribute) ? Element{&map_, object} : pattern(object);
}

float ObjectReader::measure(pugi::xml_node object, const char* attribute) {
    const Element element = giver(object, attribute);
    return element.file->measure(element.node, attribute);
}

const ObjectReader::Tileset& ObjectReader::tileset(Element reference) {
    const XmlFile& file = reference.node.attribute("source") ? open(reference, "source", "tileset") : *reference.file;
    const pugi::xml_node node = &file == reference.file ? reference.node : file.root();
    const auto [entry, is_new] = tilesets_.try_emplace(node);
    if (is_new) {
        entry->second.alignment = node.attribute("objectalignment").value();
        for (const pugi::xml_node tile : node.children("tile")) {
            entry->second.tile_types[file.number(tile, "id", 0U, ~0U)] = own_type(tile);
        }
    }
    return entry->second;
}

std::optional<ObjectReader::Tile> ObjectReader::tile(pugi::xml_node object) {
    const auto [file, node] = giver(object, "gid");
    const std::uint32_t gid = unflipped(file->number(node, "gid", 0U, ~0U, 0U));
    if (gid == 0) return std::nullopt;
    auto& references = tilesets_by_first_gid_[file];
    if (references.empty()) {
        for (const pugi::xml_node reference : file->root().children("tileset")) {
            references[file->number(reference, "firstgid", 1U, ~0U)] = reference;
        }
    }
    const auto after = references.upper_bound(gid);
    if (after == references.begin()) file->fail(node, fmt::format("the object's tile {} is in no tileset", gid));
    const auto [first_gid, reference] = *std::prev(after);
    const Tileset& set = tileset({file, reference});
    const auto typed = set.tile_types.find(gid - first_gid);
    return Tile{typed == set.tile_types.end() ? "" : typed->second, set.alignment};
}

}  // namespace arena
