#pragma once

#include "once_queue.hpp"
#include "stream_sender.hpp"

namespace detent::match {

/// A client's own inputs, from the controls until the server confirms them.
class InputOutbox {
public:
    /// Remembers the inputs of the last `ticks` ticks, for prediction.
    InputOutbox(const InputRules& rules, TickNumber ticks);

    /// False if it fires a Once and that was refused: `accept_once` is false, or the queue is full.
    bool set(Bytes input, bool accept_once);

    /// Makes the current input that of each tick up to `tick` that has none yet. False if there was no such tick.
    bool issue_through(TickNumber tick);

    /// Whether `tick` is at or after the first that was issued.
    [[nodiscard]] bool has_started_by(TickNumber tick) const { return first_tick_ && *first_tick_ <= tick; }

    /// Overwrites `input` with what the server should apply on `tick` if Onces from `serial` on are still to fire.
    /// Returns the serial to pass for the next tick.
    [[nodiscard]] std::int64_t predict(TickNumber tick, std::int64_t serial, std::span<std::byte> input) const;

    /// The first Once that the server is not known to have fired.
    [[nodiscard]] std::int64_t onces_fired() const { return onces_fired_; }
    /// Learns that from the input that the server applied on a tick.
    void confirm(Bytes applied);
    /// Learns it from a snapshot. False if it cannot be true.
    [[nodiscard]] bool skip_to(std::int64_t onces_fired);

    [[nodiscard]] StreamSender& sender() { return sender_; }
    [[nodiscard]] const PieceLog& log() const { return log_; }

private:
    void issue(TickNumber tick);

    const InputRules& rules_;
    std::vector<std::byte> held_;
    std::vector<std::byte> scratch_;
    std::vector<std::byte> record_;
    InputRing issued_;
    std::optional<TickNumber> first_tick_;
    TickNumber next_tick_ = 0;

    OnceQueue onces_;
    std::int64_t onces_fired_ = 0;
    std::int64_t onces_issued_ = 0;
    std::int64_t onces_queued_ = 0;

    PieceLog log_;
    StreamSender sender_;
};

}  // namespace detent::match
