#include "evidence_keeper.hpp"

#include <detent/save.hpp>

namespace detent::match {

EvidenceKeeper::EvidenceKeeper(Simulation& simulation, const Fingerprint& fingerprint)
    : simulation_(simulation),
      build_(this_build(simulation.game(), fingerprint)),
      interval_(simulation.game().info().ticks_per_second) {}

void EvidenceKeeper::keep(Checkpoint& checkpoint, TickNumber tick, const AnyState& state) const {
    checkpoint.tick = tick;
    if (checkpoint.state) {
        checkpoint.state->copy_from(state);
    } else {
        checkpoint.state = simulation_.clone(state);
    }
}

void EvidenceKeeper::remember(TickNumber tick, const TickRow& row, const AnyState& state, bool listening) {
    end_ = tick + 1;
    if (!listening) {
        first_ = -1;
        return;
    }
    if (rows_.empty()) {
        // All at once, so that play allocates nothing later.
        rows_.resize(checkpoints_.size() * static_cast<std::size_t>(interval_), row);
        for (Checkpoint& checkpoint : checkpoints_) keep(checkpoint, -1, state);
    }
    if (first_ < 0) first_ = end_;
    row_of(tick) = row;
    const TickNumber age = end_ - first_;
    if (age % interval_ == 0)
        keep(checkpoints_[static_cast<std::size_t>(age / interval_) % checkpoints_.size()], end_, state);
}

Blob EvidenceKeeper::work_towards(TickNumber tick) {
    if (first_ < 0 || tick < first_ || tick >= end_) return refusal("the server has no record of that tick");
    const TickNumber count = (tick - first_) / interval_;
    const Checkpoint& checkpoint = checkpoints_[static_cast<std::size_t>(count) % checkpoints_.size()];
    const TickNumber start = first_ + count * interval_;
    const bool under_way = rerun_.tick >= start && rerun_.tick <= tick;
    if (under_way ? end_ - rerun_.tick > std::ssize(rows_) : checkpoint.tick != start) {
        return refusal("the server no longer remembers that tick");
    }
    if (!under_way) keep(rerun_, start, *checkpoint.state);

    const Seats seats = row_of(rerun_.tick).seats();
    const auto number = static_cast<std::uint32_t>(rerun_.tick++);
    if (number < tick) {
        simulation_.step(*rerun_.state, number, seats);
        return nullptr;
    }
    Evidence evidence{.build = build_, .agreed_state = rerun_.state->save()};
    for (Stage& stage : simulation_.trace(*rerun_.state, number, seats)) {
        static_cast<void>(evidence.stages.push_back(std::move(stage)));
    }
    evidence.result = rerun_.state->save();
    // The next request goes on from here, but not from a state that has gone wrong.
    if (evidence.stages.back().hash != row_of(tick).hash) rerun_.tick = -1;
    return make_blob(save(evidence));
}

Blob EvidenceKeeper::refusal(std::string_view why) const {
    return make_blob(save(Evidence{build_, decltype(Evidence::missing)::truncated(why)}));
}

}  // namespace detent::match
