#include <detent/script.hpp>

#include <detent/hash.hpp>

#include <algorithm>

// Every golden hash depends on each draw made here. A change to them breaks all users' records.

namespace detent {
namespace {

std::uint64_t draw_lane(const InputLayout::Lane& lane, Rng& rng) {
    const bool is_bool_or_count = lane.most != ~std::uint64_t{0} >> (64 - 8 * lane.size);
    if (is_bool_or_count) return rng.between(std::uint64_t{0}, lane.most);
    switch (rng.below(8)) {
    case 0: return 0;
    case 1: return lane.is_signed ? lane.most / 2 + rng.below(2U) : lane.most;
    case 2:
    case 3: return lane.is_signed ? static_cast<std::uint64_t>(rng.between(-2, 2)) : rng.below(8U);
    default: return rng.next64();
    }
}

}  // namespace

void vary_input(const InputLayout& layout, std::span<std::byte> input, Rng& rng) {
    layout.clear_once_fields(input);
    for (const InputLayout::Field& field : layout.fields) {
        if (!rng.chance(1, field.role == Role::sticky ? 4 : 16)) continue;
        for (const InputLayout::Lane& lane : std::span(layout.lanes).subspan(field.first_lane, field.lane_count)) {
            lane.set(input.data(), layout.is_live(lane, input.data()) ? draw_lane(lane, rng) : 0);
        }
    }
}

Script::Script(const Simulation& simulation, std::uint64_t seed)
    : simulation_(simulation), rng_(seed, 1), game_rng_(seed, 2) {
    const GameInfo& info = simulation.game().info();
    for (int seat = 0; seat < info.max_players; ++seat) {
        suggested_presence_.push_back(Presence::absent);
        suggested_inputs_.insert(suggested_inputs_.end(), info.input_layout.neutral.begin(),
                                 info.input_layout.neutral.end());
    }
    presence_ = suggested_presence_;
    inputs_ = suggested_inputs_;
}

Seats Script::next(const AnyState& state, std::uint32_t number) {
    const InputLayout& layout = simulation_.game().info().input_layout;
    for (std::size_t seat = 0; seat < presence_.size(); ++seat) {
        // Most seats are taken most of the time, and the first one always is.
        const bool was_occupied = is_occupied(suggested_presence_[seat]);
        const bool changes = rng_.chance(1, was_occupied ? 500 : 30);
        bool occupied = seat == 0 || was_occupied != changes;
        suggested_presence_[seat] = next_presence(suggested_presence_[seat], occupied);

        const std::span<std::byte> suggestion = std::span(suggested_inputs_).subspan(seat * layout.size, layout.size);
        const std::span<std::byte> input = std::span(inputs_).subspan(seat * layout.size, layout.size);
        vary_input(layout, suggestion, rng_);
        std::ranges::copy(suggestion, input.begin());
        simulation_.script(state, number, static_cast<int>(seat), game_rng_, occupied, input);
        if (!occupied) std::ranges::copy(layout.neutral, input.begin());
        presence_[seat] = next_presence(presence_[seat], occupied);
    }
    return {presence_, inputs_};
}

ScriptedRun::ScriptedRun(Simulation& simulation, std::uint64_t seed)
    : simulation_(simulation), script_(simulation, seed), state_(simulation.start(seed)) {
    fold();
}

void ScriptedRun::step() {
    seats_ = script_.next(*state_, ticks_);
    simulation_.step(*state_, ticks_, seats_);
    ++ticks_;
    fold();
}

void ScriptedRun::fold() { folded_hash_ = hash(std::array{folded_hash_, state_->hash()}); }

}  // namespace detent
