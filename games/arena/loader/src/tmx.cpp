#include <arena/level_file.hpp>

#include "tile_data.hpp"
#include "tmx_objects.hpp"

namespace arena {
namespace {

constexpr int max_group_depth = 32;
constexpr std::size_t max_walls_layers = 16;
/// In the order of Team.
constexpr std::array<std::string_view, 3> spawn_types{"red_spawn", "blue_spawn", "spawn"};

struct Layer {
    pugi::xml_node node;
    Vec2 offset;  ///< In pixels, with that of its groups.
};

std::optional<Item> pickup_named(std::string_view name) {
    const std::optional<Item> item = same_name(name, "armor") ? Item::armour : named<Item>(item_names, name);
    return item == Item::pistol ? std::nullopt : item;
}

class MapReader {
public:
    MapReader(const XmlFile& map, const TmxOptions& options) : map_(map), options_(options), objects_(map, options) {}

    Level read() {
        read_header();
        find_layers(map_.root(), {}, 0);
        const Vec2 origin = read_walls();
        for (const Layer& layer : object_layers_) {
            for (const pugi::xml_node object : layer.node.children("object"))
                read_object(object, layer.offset - origin);
        }
        return std::move(level_);
    }

private:
    void read_header() {
        const pugi::xml_node root = map_.root();
        const std::string_view orientation = root.attribute("orientation").as_string("orthogonal");
        if (!same_name(orientation, "orthogonal")) {
            map_.fail(root, fmt::format("the map is {}, and must be orthogonal", in_quotes(orientation)));
        }
        if (root.attribute("infinite").as_bool()) {
            map_.fail(root, "the map is infinite; in Tiled, turn that off in Map Properties");
        }
        level_.name = decltype(level_.name)::truncated(map_.path().stem().string());
        level_.width = map_.number(root, "width", 1, max_level_side);
        level_.height = map_.number(root, "height", 1, max_level_side);
        level_.walls.resize(static_cast<std::size_t>(level_.width) * level_.height);
        tile_size_ = {map_.number(root, "tilewidth", 1.0F, 65536.0F), map_.number(root, "tileheight", 1.0F, 65536.0F)};
    }

    void find_layers(pugi::xml_node group, Vec2 group_offset, int depth) {
        if (depth > max_group_depth) map_.fail(group, fmt::format("groups nest over {} deep", max_group_depth));
        for (const pugi::xml_node node : group.children()) {
            const std::string_view kind = node.name();
            const Vec2 offset = group_offset + Vec2{map_.measure(node, "offsetx"), map_.measure(node, "offsety")};
            if (kind == "group") find_layers(node, offset, depth + 1);
            if (kind == "layer") tile_layers_.push_back({node, offset});
            if (kind == "objectgroup") object_layers_.push_back({node, offset});
        }
    }

    [[noreturn]] void fail_for_want_of_walls() const {
        constexpr std::size_t most_listed = 12;
        std::vector<std::string> names;
        for (const Layer& layer : tile_layers_) {
            if (names.size() < most_listed) names.push_back(in_quotes(layer.node.attribute("name").value()));
        }
        const std::string advice = names.empty() ? "the map has no tile layers"
                                                 : fmt::format("give --walls-layer one of {}", fmt::join(names, ", "));
        map_.fail(map_.root(), fmt::format("no tile layer is named {}; {}", in_quotes(options_.walls_layer), advice));
    }

    /// Returns the offset of the walls, from which objects are measured.
    Vec2 read_walls() {
        std::vector<Layer> layers = tile_layers_;
        std::erase_if(layers, [&](const Layer& layer) {
            return !same_name(layer.node.attribute("name").value(), options_.walls_layer);
        });
        if (layers.empty()) fail_for_want_of_walls();
        if (layers.size() > max_walls_layers) {
            map_.fail(layers.back().node, fmt::format("the map has over {} layers of walls", max_walls_layers));
        }
        for (const Layer& layer : layers) add_walls(layer, layers.front().offset);
        if (std::ranges::count(level_.walls, 0) == 0) {
            map_.fail(layers.front().node, "the walls cover the whole map; leave the floor empty in this layer");
        }
        return layers.front().offset;
    }

    void add_walls(const Layer& layer, Vec2 origin) {
        if (layer.offset != origin) map_.fail(layer.node, "the layers of walls have different offsets");
        const int width = map_.number(layer.node, "width", 1, max_level_side, level_.width);
        const int height = map_.number(layer.node, "height", 1, max_level_side, level_.height);
        if (width != level_.width || height != level_.height) {
            map_.fail(layer.node, fmt::format("the layer is {} by {} tiles, and the map is {} by {}", width, height,
                                              level_.width, level_.height));
        }
        const std::vector<std::uint32_t> tiles = read_tiles(map_, layer.node, level_.walls.size());
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            if (unflipped(tiles[i]) != 0) level_.walls[i] = 1;
        }
    }

    void read_object(pugi::xml_node object, Vec2 offset) {
        const std::string_view type = objects_.type(object);
        const bool goes_by_name = same_name(type, "pickup");
        if (const std::optional<Team> team = named<Team>(spawn_types, type)) {
            level_.spawns.push_back({floor_under(object, type, offset), *team});
        } else if (const std::optional<Item> item = pickup_named(goes_by_name ? objects_.name(object) : type)) {
            level_.pickups.push_back({floor_under(object, type, offset), *item});
        } else if (goes_by_name) {
            map_.fail(object,
                      fmt::format("the pickup's name is {}, and must be one of {}", in_quotes(objects_.name(object)),
                                  fmt::join(std::span(item_names).subspan(1), ", ")));
        }
        if (level_.spawns.size() > max_spawns) map_.fail(object, fmt::format("the map has over {} spawns", max_spawns));
        if (level_.pickups.size() > max_pickups) {
            map_.fail(object, fmt::format("the map has over {} pickups", max_pickups));
        }
    }

    Cell floor_under(pugi::xml_node object, std::string_view type, Vec2 offset) {
        const Vec2 pixel = objects_.centre(object) + offset;
        const Cell cell = cell_at({pixel.x / tile_size_.x, pixel.y / tile_size_.y});
        if (!level_.contains(cell)) map_.fail(object, fmt::format("the {} is outside the map", trimmed(type)));
        if (level_.solid(cell)) {
            map_.fail(object, fmt::format("the {} is inside the wall at tile {}, {}", trimmed(type), cell.x, cell.y));
        }
        return cell;
    }

    const XmlFile& map_;
    const TmxOptions& options_;
    ObjectReader objects_;
    Level level_;
    Vec2 tile_size_;
    std::vector<Layer> tile_layers_;
    std::vector<Layer> object_layers_;
};

}  // namespace

detent::Result<Level> load_tmx(const std::filesystem::path& path, const TmxOptions& options) {
    detent::Result<std::string> text = options.read(path);
    if (!text) return text.error();
    try {
        const XmlFile map(path, *std::move(text), "map");
        return MapReader(map, options).read();
    } catch (const BadMap& fault) {
        return detent::Error{fault.what()};
    }
}

}  // namespace arena
