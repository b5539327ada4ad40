#pragma once

// What a client needs to continue from a tick: the state, and the last row, which the next record is coded against.
// The bytes are the state's canonical bytes, then the row's presences, inputs and hash.

#include "tick_record.hpp"

namespace detent::match {

struct Snapshot {
    std::unique_ptr<AnyState> state;
    TickRow row;
};

[[nodiscard]] std::vector<std::byte> write_snapshot(const AnyState& state, const TickRow& row);
[[nodiscard]] Result<Snapshot> read_snapshot(const Simulation& simulation, Bytes bytes);

}  // namespace detent::match
