#pragma once

#include <detent/any_game.hpp>

namespace detent {

/// Turns a flat input into a plausible next one, knowing only its layout: values are held for a while, favour zero,
/// small numbers and the extremes, and each Once fires now and then.
void vary_input(const InputLayout& layout, std::span<std::byte> input, Rng& rng);

/// Seeded input for a test run. Seats join, leave and come back, and the game's own `script` has the last word.
class Script {
public:
    Script(const Simulation& simulation, std::uint64_t seed);

    /// The seats for tick `number`, which is about to run on `state`. Call it once a tick, in order. The result is
    /// valid until the next call.
    [[nodiscard]] Seats next(const AnyState& state, std::uint32_t number);

private:
    const Simulation& simulation_;
    Rng rng_;
    Rng game_rng_;
    std::vector<Presence> suggested_presence_;
    std::vector<std::byte> suggested_inputs_;
    std::vector<Presence> presence_;
    std::vector<std::byte> inputs_;
};

/// A scripted match, played one tick at a time. The same seed gives the same match on every machine.
class ScriptedRun {
public:
    ScriptedRun(Simulation& simulation, std::uint64_t seed);

    void step();

    [[nodiscard]] std::uint32_t ticks() const { return ticks_; }
    [[nodiscard]] const AnyState& state() const { return *state_; }
    /// What the last step was given.
    [[nodiscard]] Seats seats() const { return seats_; }
    /// The hash of the first state and of every one since, folded into one number.
    [[nodiscard]] std::uint64_t folded_hash() const { return folded_hash_; }

private:
    void fold();

    Simulation& simulation_;
    Script script_;
    std::unique_ptr<AnyState> state_;
    Seats seats_;
    std::uint32_t ticks_ = 0;
    std::uint64_t folded_hash_ = 0;
};

}  // namespace detent
