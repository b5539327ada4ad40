#include <detent/synthetic_player.hpp>

#include <detent/script.hpp>

namespace detent {
namespace {

/// In 65,536ths of a turn: 70% track a target by up to 2.8 degrees a tick, 25% sweep by up to 22, and 5% flick
/// anywhere.
std::uint64_t draw_aim_move(Rng& rng) {
    const int kind = rng.below(100);
    const std::uint64_t most = kind < 70 ? 512 : kind < 95 ? 4096 : 32768;
    const std::uint64_t size = 1 + rng.below(most);
    return rng.chance(1, 2) ? size : 0 - size;
}

}  // namespace

SyntheticPlayer::SyntheticPlayer(const AnyGame& game, std::uint64_t seed)
    : layout_(&game.info().input_layout),
      rng_(seed, 6),
      suggestion_(layout_->neutral),
      input_(layout_->neutral),
      aims_(layout_->neutral) {}

void SyntheticPlayer::drive(AnyMatchClient& client) {
    if (client.phase() != MatchPhase::playing || !client.seat() || last_tick_ == client.tick()) return;
    last_tick_ = client.tick();
    client.set_input(next(client.simulation(), client.state(), client.tick(), *client.seat()));
}

std::span<const std::byte> SyntheticPlayer::next(const Simulation& simulation, const AnyState& state,
                                                 std::uint32_t tick, int seat) {
    vary_input(*layout_, suggestion_, rng_);
    input_ = suggestion_;
    bool occupied = true;
    simulation.script(state, tick, seat, rng_, occupied, input_);

    for (const InputLayout::Field& field : layout_->fields) {
        if (field.role != Role::sticky || field.size != 2 || field.lane_count != 1) continue;
        const InputLayout::Lane& lane = layout_->lanes[field.first_lane];
        if (rng_.chance(85, 100)) lane.set(aims_.data(), lane.get(aims_.data()) + draw_aim_move(rng_));
        lane.set(input_.data(), lane.get(aims_.data()));
    }
    return input_;
}

}  // namespace detent
