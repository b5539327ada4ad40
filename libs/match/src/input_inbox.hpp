#pragma once

#include "once_queue.hpp"
#include "stream_receiver.hpp"

namespace detent::match {

/// The server's store of one seat's inputs, from which each tick takes the real one or a stand-in.
class InputInbox {
public:
    enum class Receipt : std::uint8_t { fresh, repeat, malformed };

    /// An input more than `horizon` ticks early is ignored, except for its Onces. Plain fields repeat for `hold` ticks.
    InputInbox(const InputRules& rules, TickNumber horizon, TickNumber hold);

    /// For a new connection, which numbers its inputs from zero. Stand-ins carry on as before.
    void reconnect();

    [[nodiscard]] Receipt receive(const Piece& piece, TickNumber next_tick);

    /// Writes the input for `tick`, and returns whether it is the real one. Call it once a tick, in order.
    bool take(TickNumber tick, std::span<std::byte> input);

    /// Whether a tick has yet been given input from this connection.
    [[nodiscard]] bool started() const { return started_; }
    [[nodiscard]] std::int64_t onces_fired() const { return onces_fired_; }
    [[nodiscard]] Ack ack() const { return window_.ack(); }

private:
    void remember(TickNumber tick, Bytes input);

    const InputRules& rules_;
    TickNumber horizon_;
    TickNumber hold_;
    ReceiveWindow window_;
    InputRing early_;
    OnceQueue onces_;
    std::int64_t onces_fired_ = 0;
    std::vector<std::byte> decoded_;
    std::vector<std::byte> latest_;
    TickNumber latest_tick_ = -1;
    bool started_ = false;
};

}  // namespace detent::match
