#pragma once

#include "xml_file.hpp"

namespace arena {

/// A tile's number without its top four bits, which say how it is flipped or turned. Zero is no tile.
[[nodiscard]] constexpr std::uint32_t unflipped(std::uint32_t gid) { return gid & 0x0FFFFFFFU; }

/// A layer's `count` tile numbers, row by row, from any of Tiled's encodings. Throws BadMap.
[[nodiscard]] std::vector<std::uint32_t> read_tiles(const XmlFile& map, pugi::xml_node layer, std::size_t count);

}  // namespace arena
