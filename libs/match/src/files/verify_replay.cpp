#include <detent/verify_replay.hpp>

namespace detent {
namespace {

constexpr std::uint32_t ticks_between_progress = 64;

}  // namespace

Result<Verification> verify_replay(const AnyGame& game, ReplayReader& replay, ChangeLimits limits,
                                   const std::function<void(std::uint32_t)>& progress) {
    const Result<std::unique_ptr<Simulation>> simulation = simulate_file(game, replay.header());
    if (!simulation) return simulation.error();
    const std::unique_ptr<AnyState> state = (*simulation)->start(replay.seed());
    Verification result{.hash = state->hash()};
    std::optional<Divergence>& divergence = result.divergence;
    while (true) {
        const Result<ReplayEntry> entry = replay.next();
        if (!entry) return entry.error();
        if (entry->kind == ReplayEntry::Kind::end) return result;
        if (entry->kind == ReplayEntry::Kind::tick) {
            (*simulation)->step(*state, entry->tick, entry->seats);
            if (progress && entry->tick % ticks_between_progress == 0) progress(entry->tick);
            if (divergence) continue;
            if (const std::uint64_t hash = state->hash(); hash == entry->hash) {
                result = {entry->tick + 1, hash};
            } else {
                divergence = {entry->tick, entry->hash, hash};
            }
        } else if (divergence || entry->hash != result.hash) {
            if (!divergence) divergence = {std::nullopt, entry->hash, result.hash};
            const std::vector<std::byte> bytes = state->save();
            const Result<Value> own = Value::view(game.info().state, bytes);
            if (!own) return own.error();
            divergence->keyframe = entry->tick;
            divergence->changes = field_changes(*Value::view(replay.header().game.state, entry->state), *own, limits);
            return result;
        }
    }
}

}  // namespace detent
