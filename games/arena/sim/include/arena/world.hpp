#pragma once

#include <arena/arena.hpp>

namespace arena {

/// What every system works on during one step.
struct World {
    World(State& stepped, const detent::Tick<Arena>& now)
        : state(stepped),
          tick(now),
          level(now.setup.level),
          rules(now.setup.rules),
          layout(now.derived),
          crowd(now.scratch.crowd),
          inputs(now.scratch.inputs) {}

    [[nodiscard]] Body& body(int seat) { return state.players[seat].body; }

    [[nodiscard]] bool are_enemies(int a, int b) const {
        return a != b && (!state.round.teams || state.players[a].team != state.players[b].team);
    }

    void emit(const Event& event) {
        const auto kind = static_cast<std::uint32_t>(event.kind);
        const std::uint16_t count = state.event_counts[event.seat][kind]++;
        tick.emit({kind, static_cast<std::uint32_t>(event.seat), count}, event);
    }

    State& state;
    const detent::Tick<Arena>& tick;
    const Level& level;
    const Rules& rules;
    const Layout& layout;
    Crowd& crowd;
    std::array<Input, seat_count>& inputs;
};

}  // namespace arena
