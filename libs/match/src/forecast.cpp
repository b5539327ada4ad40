#include "forecast.hpp"

namespace detent::match {

Forecast::Forecast(const GameInfo& info, const InputRules& rules, const InputOutbox& outbox, int seat, TickNumber depth,
                   TickNumber hold)
    : rules_(rules),
      outbox_(outbox),
      seat_(static_cast<std::size_t>(seat)),
      hold_(hold),
      base_(info),
      last_real_(base_.presence.size()),
      index_(depth),
      presence_(index_.size() * base_.presence.size()),
      inputs_(index_.size() * base_.inputs.size()) {}

void Forecast::rebase(const TickRow& row, TickNumber next_tick) {
    const bool continues = next_tick == base_tick_ + 1;
    base_tick_ = next_tick;
    oldest_real_ = next_tick - 1;
    std::ranges::copy(row.inputs, base_.inputs.begin());
    for (std::size_t seat = 0; seat < last_real_.size(); ++seat) {
        const bool occupied = is_occupied(row.presence[seat]);
        base_.presence[seat] = occupied ? Presence::present : Presence::absent;
        if (row.stand_in[seat] == 0 || !continues) last_real_[seat] = next_tick - 1;
        oldest_real_ = std::min(oldest_real_, last_real_[seat]);
        if (occupied) rules_.clear_once(slice(base_.inputs, seat, rules_.size()));
    }
}

bool Forecast::foresaw(TickNumber tick, const TickRow& row) const {
    return std::ranges::equal(row.inputs, slice(inputs_, index_(tick), row.inputs.size())) &&
           std::ranges::equal(row.presence, slice(presence_, index_(tick), row.presence.size()));
}

Seats Forecast::guess(TickNumber tick) {
    const std::span<Presence> presence = slice(presence_, index_(tick), base_.presence.size());
    const std::span<std::byte> inputs = slice(inputs_, index_(tick), base_.inputs.size());
    std::ranges::copy(base_.presence, presence.begin());
    std::ranges::copy(base_.inputs, inputs.begin());
    if (tick - oldest_real_ > hold_) {
        for (std::size_t seat = 0; seat < presence.size(); ++seat) {
            if (tick - last_real_[seat] > hold_) rules_.decay(slice(inputs, seat, rules_.size()));
        }
    }

    if (tick == base_tick_) seated_ = false;
    next_once_ = tick == base_tick_ ? outbox_.onces_fired() : std::max(next_once_, outbox_.onces_fired());
    if (outbox_.has_started_by(tick)) {
        if (presence[seat_] == Presence::absent) presence[seat_] = seated_ ? Presence::present : Presence::joined;
        seated_ = true;
        next_once_ = outbox_.predict(tick, next_once_, slice(inputs, seat_, rules_.size()));
    }
    return {presence, inputs};
}

}  // namespace detent::match
