#include "tile_data.hpp"

#include <sodium/utils.h>
#include <zlib.h>
#include <zstd.h>

namespace arena {
namespace {

using Tiles = std::vector<std::uint32_t>;
using Bytes = std::vector<unsigned char>;

Tiles tiles_from_xml(const XmlFile& map, pugi::xml_node data) {
    Tiles tiles;
    for (const pugi::xml_node tile : data.children("tile")) tiles.push_back(map.number(tile, "gid", 0U, ~0U, 0U));
    return tiles;
}

Tiles tiles_from_csv(const XmlFile& map, pugi::xml_node data) {
    const std::string_view text = data.child_value();
    Tiles tiles;
    for (std::string_view rest = trimmed(text); !rest.empty();) {
        const std::string_view field = rest.substr(0, rest.find(','));
        const std::optional<std::uint32_t> tile = number_from<std::uint32_t>(field);
        if (!tile) {
            map.fail(data, fmt::format("{} is not a tile number", in_quotes(trimmed(field))),
                     text.substr(0, rest.data() - text.data()));
        }
        tiles.push_back(*tile);
        rest = trimmed(rest.substr(std::min(field.size() + 1, rest.size())));
    }
    return tiles;
}

/// These two fill `out` and shorten it to what came, or else say what went wrong. Its size is their bound.
const char* inflate_into(Bytes& out, Bytes& packed) {
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = out.data();
    stream.avail_out = static_cast<uInt>(out.size());
    if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) return "out of memory";
    const int result = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    out.resize(stream.total_out);
    if (result == Z_STREAM_END) return nullptr;
    if (stream.avail_out == 0) return "it holds more tiles than the map";
    return stream.msg != nullptr ? stream.msg : "it ends early";
}

const char* unzstd_into(Bytes& out, const Bytes& packed) {
    const std::size_t size = ZSTD_decompress(out.data(), out.size(), packed.data(), packed.size());
    if (ZSTD_isError(size) != 0) return ZSTD_getErrorName(size);
    out.resize(size);
    return nullptr;
}

Bytes decompress(const XmlFile& map, pugi::xml_node data, Bytes packed, std::size_t count) {
    const std::string_view method = data.attribute("compression").value();
    if (method.empty()) return packed;
    const bool zstd = same_name(method, "zstd");
    if (!zstd && !same_name(method, "zlib") && !same_name(method, "gzip")) {
        map.fail(data, fmt::format("the compression {} is none of zlib, gzip and zstd", in_quotes(method)));
    }
    // With room for one tile too many, data that is too long can be told from data that ends early.
    Bytes bytes((count + 1) * 4);
    const char* fault = zstd ? unzstd_into(bytes, packed) : inflate_into(bytes, packed);
    if (fault != nullptr) map.fail(data, fmt::format("cannot unpack the layer's {} data: {}", trimmed(method), fault));
    return bytes;
}

Tiles tiles_from_base64(const XmlFile& map, pugi::xml_node data, std::size_t count) {
    const std::string_view text = data.child_value();
    Bytes bytes(text.size() + 1);
    std::size_t size = 0;
    if (sodium_base642bin(bytes.data(), bytes.size(), text.data(), text.size(), " \t\r\n", &size, nullptr,
                          sodium_base64_VARIANT_ORIGINAL) != 0) {
        map.fail(data, "the layer's data is not valid base64");
    }
    bytes.resize(size);
    bytes = decompress(map, data, std::move(bytes), count);
    if (bytes.size() % 4 != 0) map.fail(data, "the layer's data ends in the middle of a tile");
    Tiles tiles(bytes.size() / 4);
    for (std::size_t i = 0; i < bytes.size(); ++i) tiles[i / 4] |= std::uint32_t{bytes[i]} << (i % 4 * 8);
    return tiles;
}

Tiles decode_tiles(const XmlFile& map, pugi::xml_node data, std::size_t count) {
    const std::string_view encoding = data.attribute("encoding").value();
    if (encoding.empty()) return tiles_from_xml(map, data);
    if (same_name(encoding, "csv")) return tiles_from_csv(map, data);
    if (same_name(encoding, "base64")) return tiles_from_base64(map, data, count);
    map.fail(data, fmt::format("the encoding {} is neither csv nor base64", in_quotes(encoding)));
}

}  // namespace

Tiles read_tiles(const XmlFile& map, pugi::xml_node layer, std::size_t count) {
    const pugi::xml_node data = layer.child("data");
    if (!data) map.fail(layer, "the layer has no <data>");
    Tiles tiles = decode_tiles(map, data, count);
    if (tiles.size() != count) {
        map.fail(data, fmt::format("the layer has {} tiles, and the map needs {}", tiles.size(), count));
    }
    return tiles;
}

}  // namespace arena
