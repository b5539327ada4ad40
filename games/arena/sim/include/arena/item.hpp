#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace arena {

/// Whatever can be carried. The weapons come first.
enum class Item : std::uint8_t { pistol, rifle, shotgun, railgun, rocket, grenade, ammo, armour, medkit };

/// As levels and rules spell them, in the order of Item.
inline constexpr std::array<std::string_view, 9> item_names{"pistol",  "rifle", "shotgun", "railgun", "rocket",
                                                            "grenade", "ammo",  "armour",  "medkit"};
inline constexpr int weapon_count = 6;

[[nodiscard]] constexpr int index_of(Item item) { return static_cast<int>(item); }
[[nodiscard]] constexpr bool is_weapon(Item item) { return index_of(item) < weapon_count; }
[[nodiscard]] constexpr std::string_view name_of(Item item) { return item_names[index_of(item)]; }

}  // namespace arena
