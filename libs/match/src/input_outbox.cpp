#include "input_outbox.hpp"

#include "input_record.hpp"

#include <limits>

namespace detent::match {
namespace {

// After a long frame, older ticks have closed already.
constexpr TickNumber max_issued_at_once = 32;
constexpr TickNumber not_yet_issued = std::numeric_limits<TickNumber>::max();

}  // namespace

InputOutbox::InputOutbox(const InputRules& rules, TickNumber ticks)
    : rules_(rules),
      held_(rules.layout().neutral),
      scratch_(rules.size()),
      record_(input_record_room(rules)),
      issued_(rules.size(), ticks),
      onces_(rules),
      log_(max_input_record_size(rules.size()), stream_window) {}

bool InputOutbox::set(Bytes input, bool accept_once) {
    std::ranges::copy(input, held_.begin());
    rules_.layout().normalise(held_);
    if (!rules_.has_once(held_)) return true;

    bool accepted =
        accept_once && onces_queued_ > onces_issued_ && rules_.merge_once(held_, onces_.at(onces_queued_ - 1));
    if (accept_once && !accepted && onces_queued_ - onces_fired_ < OnceQueue::capacity) {
        onces_.put(onces_queued_++, not_yet_issued, held_);
        accepted = true;
    }
    rules_.clear_once(held_);
    return accepted;
}

bool InputOutbox::issue_through(TickNumber tick) {
    const std::int64_t before = log_.end();
    TickNumber next = first_tick_ ? std::max(next_tick_, tick + 1 - max_issued_at_once) : tick;
    for (; next <= tick && log_.end() - sender_.base() < stream_window; ++next) issue(next);
    return log_.end() > before;
}

void InputOutbox::issue(TickNumber tick) {
    if (!first_tick_) first_tick_ = tick;
    next_tick_ = tick + 1;
    issued_.put(tick, held_);
    scratch_ = held_;
    const InputLabel label{static_cast<std::uint16_t>(tick), static_cast<std::uint16_t>(onces_issued_)};
    if (onces_issued_ < onces_queued_) {
        rules_.merge_once(onces_.at(onces_issued_), scratch_);
        onces_.schedule(onces_issued_++, tick);
    }
    log_.append(write_input_record(rules_, label, scratch_, record_));
}

std::int64_t InputOutbox::predict(TickNumber tick, std::int64_t serial, std::span<std::byte> input) const {
    if (issued_.has(tick)) std::ranges::copy(issued_.at(tick), input.begin());
    return serial < onces_issued_ ? onces_.fire(serial, tick, input) : serial;
}

void InputOutbox::confirm(Bytes applied) {
    if (onces_fired_ == onces_issued_) return;
    // The server fires whole entries, in order, and no two on one tick share a field. So the fields tell how many.
    std::ranges::copy(applied, scratch_.begin());
    while (onces_fired_ < onces_issued_ && rules_.remove_once(onces_.at(onces_fired_), scratch_)) ++onces_fired_;
}

bool InputOutbox::skip_to(std::int64_t onces_fired) {
    if (onces_fired < onces_fired_ || onces_fired > onces_issued_) return false;
    onces_fired_ = onces_fired;
    return true;
}

}  // namespace detent::match
