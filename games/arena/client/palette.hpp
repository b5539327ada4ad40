#pragma once

#include <arena/level.hpp>

#include <detent/colour.hpp>

namespace arena {

using detent::Colour;
using detent::rgb;

namespace palette {

inline constexpr Colour black = rgb(0x05070D);
inline constexpr Colour white = rgb(0xFFFFFF);
inline constexpr Colour ink = rgb(0xE8EDF7);
inline constexpr Colour dim_ink = rgb(0x93A0BA);
inline constexpr Colour panel = rgb(0x0A0E18).faded(0.85F);
inline constexpr Colour danger = rgb(0xFF4D5E);
inline constexpr Colour fire = rgb(0xFF9A3D);
inline constexpr Colour own = rgb(0x5CE1FF);

inline constexpr Colour floor = rgb(0x171E2E);
inline constexpr Colour floor_line = rgb(0x1F283C);
inline constexpr Colour wall = rgb(0x323E59);
inline constexpr Colour wall_face = rgb(0x262F47);
inline constexpr Colour wall_edge = rgb(0x61759F);

inline constexpr std::array teams{rgb(0xFF5D6C), rgb(0x4E9BFF)};
inline constexpr std::array rivals{rgb(0xFF6B6B), rgb(0xFFB454), rgb(0xC792EA), rgb(0x9CE564),
                                   rgb(0xFF7AC6), rgb(0xF5E663), rgb(0x8C9EFF), rgb(0xFF8A5B)};
/// In the order of Item.
inline constexpr std::array items{rgb(0xD5DCEB), rgb(0xFFD866), rgb(0xFF9F5A), rgb(0x6EE7FF), rgb(0xFF6B81),
                                  rgb(0xA6E86B), rgb(0xD9C08C), rgb(0x7FB2FF), rgb(0x5FE3A1)};

}  // namespace palette

[[nodiscard]] constexpr Colour colour_of(Item item) { return palette::items[index_of(item)]; }

}  // namespace arena
