#include "evidence_keeper.hpp"

#include <detent/save.hpp>

#include <utility>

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
    if ((end_ - first_) % interval_ == 0) keep(checkpoint_at(end_), end_, state);
}

Blob EvidenceKeeper::work_towards(TickNumber tick) {
    if (first_ < 0 || tick < first_ || tick >= end_) return refusal("the server has no record of that tick");
    const TickNumber start = tick - (tick - first_) % interval_;
    if (unfinished_ && unfinished_->tick == tick) return follow_fault(start + interval_);
    // The next request goes on from the last, but not from a state that has gone wrong.
    if (std::exchange(unfinished_, std::nullopt)) rerun_.tick = -1;

    const Checkpoint& checkpoint = checkpoint_at(start);
    const bool under_way = rerun_.tick >= start && rerun_.tick <= tick;
    if (under_way ? !has_rows_from(rerun_.tick) : checkpoint.tick != start) {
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
    if (evidence.stages.back().hash == row_of(tick).hash) return make_blob(save(evidence));
    unfinished_.emplace(Unfinished{tick, std::move(evidence)});
    return nullptr;
}

Blob EvidenceKeeper::follow_fault(TickNumber goal) {
    if (rerun_.tick < goal && has_rows_from(rerun_.tick)) {
        if (rerun_.tick == end_) return nullptr;
        simulation_.step(*rerun_.state, static_cast<std::uint32_t>(rerun_.tick), row_of(rerun_.tick).seats());
        ++rerun_.tick;
        return nullptr;
    }
    Evidence evidence = std::move(unfinished_->evidence);
    unfinished_.reset();
    if (const Checkpoint& played = checkpoint_at(goal); rerun_.tick == goal && played.tick == goal) {
        evidence.fault = {static_cast<std::uint32_t>(goal), played.state->save(), rerun_.state->save()};
    }
    rerun_.tick = -1;
    return make_blob(save(evidence));
}

Blob EvidenceKeeper::refusal(std::string_view why) const {
    return make_blob(save(Evidence{build_, decltype(Evidence::missing)::truncated(why)}));
}

}  // namespace detent::match
