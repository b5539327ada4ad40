#include "input_inbox.hpp"

#include "input_record.hpp"

namespace detent::match {

InputInbox::InputInbox(const InputRules& rules, TickNumber horizon, TickNumber hold)
    : rules_(rules),
      horizon_(horizon),
      hold_(hold),
      early_(rules.size(), horizon + 1),
      onces_(rules),
      decoded_(rules.size()),
      latest_(rules.layout().neutral) {}

void InputInbox::reconnect() {
    window_.restart(0);
    early_.clear();
    onces_.clear();
    onces_fired_ = 0;
    started_ = false;
}

InputInbox::Receipt InputInbox::receive(const Piece& piece, TickNumber next_tick) {
    if (!window_.accept(piece.number)) return Receipt::repeat;
    while (window_.advance()) {
    }
    const std::optional<InputLabel> label = read_input_record(rules_, piece.bytes, decoded_);
    if (!label || !piece.ends_record) return Receipt::malformed;

    const TickNumber tick = next_tick + static_cast<std::int16_t>(label->tick - next_tick);
    if (rules_.has_once(decoded_)) {
        const std::int64_t waiting = static_cast<std::uint16_t>(label->once_serial - onces_fired_);
        if (waiting >= OnceQueue::capacity) return Receipt::malformed;
        onces_.put(onces_fired_ + waiting, std::min(tick, next_tick + horizon_), decoded_);
        rules_.clear_once(decoded_);
    }
    if (tick < next_tick) {
        // Too late for its own tick, but a better stand-in than anything older.
        if (tick > latest_tick_) remember(tick, decoded_);
    } else if (tick <= next_tick + horizon_) {
        early_.put(tick, decoded_);
    }
    return Receipt::fresh;
}

void InputInbox::remember(TickNumber tick, Bytes input) {
    std::ranges::copy(input, latest_.begin());
    latest_tick_ = tick;
    started_ = true;
}

bool InputInbox::take(TickNumber tick, std::span<std::byte> input) {
    const bool real = early_.has(tick);
    if (real) remember(tick, early_.at(tick));
    std::ranges::copy(latest_, input.begin());
    if (tick - latest_tick_ > hold_) rules_.decay(input);
    if (started_) onces_fired_ = onces_.fire(onces_fired_, tick, input);
    return real;
}

}  // namespace detent::match
