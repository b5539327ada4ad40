#pragma once

#include "pieces.hpp"
#include "tick_record.hpp"

namespace detent::match {

/// The server's recent ticks, each coded once for all clients.
class TickHistory {
public:
    TickHistory(const GameInfo& info, const InputRules& rules, TickNumber ticks);

    /// Call it once a tick, in order. If nobody is `listening`, nothing is coded: later clients start from a snapshot.
    void append(const TickRow& row, bool listening);

    [[nodiscard]] const PieceLog& log() const { return log_; }
    /// A client that needs an earlier piece is too far behind.
    [[nodiscard]] std::int64_t oldest() const { return std::max(log_.oldest(), first_pieces_[next_]); }
    /// Enough for three copies of a large tick, and some catching up.
    [[nodiscard]] int datagrams_per_round() const { return 4 + 3 * static_cast<int>(largest_recent_); }

private:
    const InputRules& rules_;
    TickRow last_;
    std::vector<std::byte> buffer_;
    PieceLog log_;
    std::vector<std::int64_t> first_pieces_;  ///< Of each tick remembered: a ring whose oldest is at `next_`.
    std::size_t next_ = 0;
    double largest_recent_ = 0;  ///< In pieces. It fades.
};

}  // namespace detent::match
