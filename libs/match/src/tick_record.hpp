#pragma once

// A closed tick as the server sends it: the hash, which seats changed hands, which inputs were stand-ins, and each
// occupied seat's input as a difference from the tick before.

#include "input_rules.hpp"

#include <detent/any_game.hpp>

namespace detent::match {

struct TickRow {
    /// The row before tick 0.
    explicit TickRow(const GameInfo& info);

    [[nodiscard]] Seats seats() const { return {presence, inputs}; }
    bool operator==(const TickRow&) const = default;

    std::vector<Presence> presence;
    std::vector<std::byte> inputs;       ///< Neutral for a seat that is not occupied.
    std::vector<std::uint8_t> stand_in;  ///< 1 or 0, and 0 for a seat that is not occupied.
    std::uint64_t hash = 0;
};

[[nodiscard]] std::size_t max_tick_record_size(const GameInfo& info);

/// Codes `row`, which follows `before`, into `buffer`. Clears each Once in `before`.
[[nodiscard]] Bytes write_tick_record(const InputRules& rules, TickRow& before, const TickRow& row,
                                      std::span<std::byte> buffer);

/// Turns `row` into the one that follows it. After a failure the row is of no use.
[[nodiscard]] bool read_tick_record(const InputRules& rules, Bytes record, TickRow& row);

}  // namespace detent::match
