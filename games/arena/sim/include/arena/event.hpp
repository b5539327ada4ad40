#pragma once

#include <arena/item.hpp>
#include <arena/units.hpp>

namespace arena {

/// Something to be seen or heard. It leaves the step, and never comes back in.
struct Event {
    enum class Kind : std::uint8_t {
        spawn,
        dash,    ///< `to` is a tile along it.
        shot,    ///< `to` is a tile along the aim.
        tracer,  ///< A bullet flew from `at` to `to`.
        bounce,
        blast,
        hit,   ///< `seat` did `amount` of damage to `victim`, who is at `at`.
        kill,  ///< Likewise.
        pickup,
        reload,
        heal,
        phase,  ///< The round has entered a new phase.
    };
    static constexpr int kind_count = static_cast<int>(Kind::phase) + 1;

    Kind kind = Kind::spawn;
    std::int32_t seat = 0;  ///< Who caused it.
    Vec2 at{};
    Vec2 to{};
    Item item = Item::pistol;
    std::int32_t victim = nobody;
    float amount = 0;
};

}  // namespace arena
