#pragma once

#include "input_outbox.hpp"
#include "tick_record.hpp"

namespace detent::match {

/// Guesses the seats of unconfirmed ticks, and remembers the guesses. Other seats get what the server would give them
/// if they fell silent, and the client's own gets what it sent.
class Forecast {
public:
    /// Up to `depth` ticks may be unconfirmed. Plain fields repeat for `hold` ticks.
    Forecast(const GameInfo& info, const InputRules& rules, const InputOutbox& outbox, int seat, TickNumber depth,
             TickNumber hold);

    /// Takes `row` as the last confirmed one, which is tick `next_tick` - 1.
    void rebase(const TickRow& row, TickNumber next_tick);

    /// Whether the guess for `tick` was exactly this.
    [[nodiscard]] bool foresaw(TickNumber tick, const TickRow& row) const;

    /// `tick` is the first unconfirmed one, or follows the last guess. The result is valid until the next call.
    [[nodiscard]] Seats guess(TickNumber tick);

private:
    const InputRules& rules_;
    const InputOutbox& outbox_;
    std::size_t seat_;
    TickNumber hold_;

    TickRow base_;  ///< The first unconfirmed tick, if nobody sent anything.
    TickNumber base_tick_ = 0;
    std::vector<TickNumber> last_real_;  ///< For each seat, the last tick that was not a stand-in.
    TickNumber oldest_real_ = 0;
    std::int64_t next_once_ = 0;
    bool seated_ = false;  ///< In the last guess.

    RingIndex index_;
    std::vector<Presence> presence_;
    std::vector<std::byte> inputs_;
};

}  // namespace detent::match
