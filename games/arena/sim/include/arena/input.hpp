#pragma once

#include <arena/units.hpp>

#include <detent/input.hpp>

namespace arena {

/// What a player can do with their inventory. Any other value does nothing.
enum class Command : std::uint8_t { slot_1, slot_2, slot_3, slot_4, reload, heal, drop, swap, next, previous };

/// The value of `move_x` or `move_y` for a key held down.
inline constexpr std::int8_t full_tilt = 127;

/// People and bots play through the same Input.
struct Input {
    std::int8_t move_x = 0;
    std::int8_t move_y = 0;
    bool fire = false;
    detent::Sticky<Angle> aim;
    detent::Once<bool> dash;
    detent::Once<Command> command;
    DETENT_FIELDS(Input, move_x, move_y, fire, aim, dash, command)

    /// No longer than 1, so that a diagonal is no faster.
    [[nodiscard]] Vec2 move() const {
        return detent::clamp_length(Vec2{static_cast<float>(move_x), static_cast<float>(move_y)} / full_tilt, 1);
    }
    void set_move(Vec2 move) {
        const Vec2 tilt = detent::clamp_length(move, 1) * full_tilt;
        move_x = detent::saturate_cast<std::int8_t>(tilt.x);
        move_y = detent::saturate_cast<std::int8_t>(tilt.y);
    }
};

}  // namespace arena
