#include <detent/any_game.hpp>

#include "vetted/float_mode.hpp"

namespace detent {

using detail::DefaultFloatMode;

std::vector<std::byte> AnyState::save() const {
    std::vector<std::byte> bytes;
    save_into(bytes);
    return bytes;
}

void AnyState::copy_from(const AnyState& other) {
    DETENT_ASSERT(game_ == other.game_, "this state belongs to another game");
    const DefaultFloatMode mode;
    assign(other);
}

void Simulation::require_own(const AnyState& state) const {
    DETENT_ASSERT(state.game_ == &game_, "this state belongs to another game");
}

std::unique_ptr<AnyState> Simulation::start(std::uint64_t seed) const {
    const DefaultFloatMode mode;
    std::unique_ptr<AnyState> state = new_state();
    run_start(*state, seed);
    return state;
}

std::unique_ptr<AnyState> Simulation::clone(const AnyState& state) const {
    const DefaultFloatMode mode;
    std::unique_ptr<AnyState> copy = new_state();
    copy->copy_from(state);
    return copy;
}

Result<std::unique_ptr<AnyState>> Simulation::load(std::span<const std::byte> bytes) const {
    const DefaultFloatMode mode;
    std::unique_ptr<AnyState> state = new_state();
    if (const Status loaded = reload(*state, bytes); !loaded) return loaded.error();
    return state;
}

Status Simulation::reload(AnyState& state, std::span<const std::byte> bytes) const {
    require_own(state);
    const DefaultFloatMode mode;
    if (const Status loaded = run_load(state, bytes); !loaded) return Error{"bad state: " + loaded.error().message};
    return {};
}

void Simulation::step(AnyState& state, std::uint32_t number, Seats seats, EventLog* events) {
    checked_step(state, number, seats, events, nullptr);
}

std::vector<Stage> Simulation::trace(AnyState& state, std::uint32_t number, Seats seats) {
    detail::StageLog stages(state);
    checked_step(state, number, seats, nullptr, &stages);
    return stages.finish();
}

void Simulation::checked_step(AnyState& state, std::uint32_t number, Seats seats, EventLog* events,
                              detail::StageLog* stages) {
    require_own(state);
    const auto count = static_cast<std::size_t>(game_.info().max_players);
    DETENT_ASSERT(seats.presence.size() == count && seats.inputs.size() == count * game_.info().input_layout.size,
                  "a tick needs a presence and an input for every seat");
    const DefaultFloatMode mode;
    run_step(state, number, seats, events, stages);
}

void Simulation::reset_scratch() {
    const DefaultFloatMode mode;
    run_reset_scratch();
}

std::string Simulation::describe(const AnyState& state) const {
    require_own(state);
    const DefaultFloatMode mode;
    return run_describe(state);
}

void Simulation::script(const AnyState& state, std::uint32_t tick, int seat, Rng& rng, bool& occupied,
                        std::span<std::byte> input) const {
    require_own(state);
    const DefaultFloatMode mode;
    run_script(state, tick, seat, rng, occupied, input);
}

AnyGame::AnyGame(GameInfo (*describe)()) {
    const DefaultFloatMode mode;
    info_ = describe();
}

std::vector<std::byte> AnyGame::default_setup() const {
    const DefaultFloatMode mode;
    return run_default_setup();
}

std::vector<std::byte> AnyGame::golden_setup() const {
    const DefaultFloatMode mode;
    return run_golden_setup();
}

Result<std::unique_ptr<Simulation>> AnyGame::simulate(std::span<const std::byte> setup) const {
    const DefaultFloatMode mode;
    if (const Status exact = run_canary(); !exact) return exact.error();
    std::unique_ptr<Simulation> simulation = new_simulation(setup);
    if (const Status ready = simulation->run_prepare(); !ready) return Error{"bad setup: " + ready.error().message};
    return simulation;
}

}  // namespace detent
