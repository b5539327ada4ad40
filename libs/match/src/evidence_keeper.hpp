#pragma once

#include "evidence.hpp"
#include "tick_record.hpp"
#include "transfer.hpp"

namespace detent::match {

/// The server's last few seconds, as a checkpoint a second and the ticks between, from which it can re-run any of them.
class EvidenceKeeper {
public:
    /// Keeps a reference to `simulation`.
    EvidenceKeeper(Simulation& simulation, const Fingerprint& fingerprint);

    /// Call it once a tick, in order, with the state after it. If nobody is `listening`, nothing is kept.
    void remember(TickNumber tick, const TickRow& row, const AnyState& state, bool listening);

    /// Runs at most one step towards the evidence for `tick`, and gives that once it is whole.
    [[nodiscard]] Blob work_towards(TickNumber tick);
    /// Evidence that holds only why there is none.
    [[nodiscard]] Blob refusal(std::string_view why) const;

private:
    struct Checkpoint {
        TickNumber tick = -1;  ///< The next to run on it.
        std::unique_ptr<AnyState> state;
    };

    /// Evidence that waits for its ServerFault.
    struct Unfinished {
        TickNumber tick;
        Evidence evidence;
    };

    /// Runs at most one step towards the checkpoint at `goal`, and gives the evidence once it is there.
    [[nodiscard]] Blob follow_fault(TickNumber goal);
    [[nodiscard]] Checkpoint& checkpoint_at(TickNumber tick) {
        return checkpoints_[static_cast<std::size_t>((tick - first_) / interval_) % checkpoints_.size()];
    }
    [[nodiscard]] bool has_rows_from(TickNumber tick) const { return end_ - tick <= std::ssize(rows_); }
    void keep(Checkpoint& checkpoint, TickNumber tick, const AnyState& state) const;
    [[nodiscard]] TickRow& row_of(TickNumber tick) { return rows_[static_cast<std::size_t>(tick) % rows_.size()]; }

    Simulation& simulation_;
    Build build_;
    TickNumber interval_;
    std::array<Checkpoint, 6> checkpoints_;
    std::vector<TickRow> rows_;
    TickNumber first_ = -1;  ///< Of the first checkpoint since anyone has been listening.
    TickNumber end_ = 0;
    Checkpoint rerun_;
    std::optional<Unfinished> unfinished_;
};

}  // namespace detent::match
