#include <detent/verify_replay.hpp>

#include <detent/schema_changes.hpp>

namespace detent {
namespace {

constexpr std::uint32_t ticks_between_progress = 64;

/// Whether the keyframe shows what differs, which ends the search. A new round may have wiped a difference out.
bool explains(const Value& recorded, const Value& own, std::uint32_t tick, ChangeLimits limits,
              Divergence& divergence) {
    divergence.changes = (divergence.reshaped ? shared_field_changes : field_changes)(recorded, own, limits);
    const bool found = !divergence.changes.empty();
    if (found || (!divergence.reshaped && !divergence.keyframe)) divergence.keyframe = tick;
    if (!found) divergence.agreed_keyframe = tick;
    return found;
}

}  // namespace

Result<Verification> verify_replay(const AnyGame& game, ReplayReader& replay, ChangeLimits limits,
                                   const std::function<void(std::uint32_t)>& progress) {
    const Result<std::unique_ptr<Simulation>> simulation = simulate_file(game, replay.header());
    if (!simulation) return simulation.error();
    Result<Verification> result = verify_replay(**simulation, replay, limits, progress);
    if (result && result->damage) return *result->damage;
    return result;
}

Result<Verification> verify_replay(Simulation& simulation, ReplayReader& replay, ChangeLimits limits,
                                   const std::function<void(std::uint32_t)>& progress) {
    if (const Status fits = check_inputs_fit(simulation.game(), replay.header()); !fits) return fits.error();
    const Schema& recorded_schema = replay.header().game.state;
    const Schema& own_schema = simulation.game().info().state;
    const bool reshaped = !same_layout(recorded_schema, own_schema);
    const std::unique_ptr<AnyState> state = simulation.start(replay.seed());
    Verification result{.hash = state->hash()};
    std::optional<Divergence>& divergence = result.divergence;
    Result<ReplayEntry> entry = replay.next();
    if (!entry) return entry.error();
    if (entry->kind == ReplayEntry::Kind::end) return Error{"the file is truncated before its first keyframe"};
    for (; entry && entry->kind != ReplayEntry::Kind::end; entry = replay.next()) {
        if (entry->kind == ReplayEntry::Kind::tick) {
            simulation.step(*state, entry->tick, entry->seats);
            if (progress && entry->tick % ticks_between_progress == 0) progress(entry->tick);
            if (divergence) continue;
            if (const std::uint64_t hash = state->hash(); hash == entry->hash) {
                result.ticks = entry->tick + 1;
                result.hash = hash;
            } else {
                divergence = {.tick = entry->tick, .recorded_hash = entry->hash, .hash = hash, .reshaped = reshaped};
            }
        } else if (divergence || entry->hash != result.hash) {
            if (!divergence)
                divergence = {.tick = {}, .recorded_hash = entry->hash, .hash = result.hash, .reshaped = reshaped};
            const std::vector<std::byte> bytes = state->save();
            const Result<Value> own = Value::view(own_schema, bytes);
            if (!own) return own.error();
            if (explains(*Value::view(recorded_schema, entry->state), *own, entry->tick, limits, *divergence))
                return result;
        }
    }
    if (!entry) result.damage = entry.error();
    return result;
}

}  // namespace detent
