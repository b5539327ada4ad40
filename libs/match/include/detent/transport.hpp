#pragma once

// All that a match needs from a network.

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace detent {

/// A reading of the caller's monotonic clock, from any origin, such as `steady_clock::now().time_since_epoch()`.
using Time = std::chrono::nanoseconds;

/// Names one connection. A transport never uses the same number twice.
using PeerId = std::uint32_t;

/// The most bytes in one message, on either channel. With all headers it still fits one datagram on any usual path.
inline constexpr std::size_t max_payload = 1150;

enum class Channel : std::uint8_t {
    reliable,    ///< Every message arrives, once and in order.
    unreliable,  ///< One datagram a message, which arrives at most once, in any order. It never waits for another.
};

/// Why a connection ended. The numbers travel, so add new ones at the end.
enum class Reason : std::uint8_t {
    lost,             ///< The other side fell silent, or closed without a reason.
    unreachable,      ///< Nothing answered at that address.
    wrong_invite,     ///< Something answered, and it does not hold this invite's keys.
    full,             ///< There is no free seat, or no room for another spectator or connection.
    different_build,  ///< Another protocol version or fingerprint.
    left,             ///< The client gave up its seat.
    stopped,          ///< The server shut down.
    replaced,         ///< Another connection presented this seat's resume token.
    too_slow,         ///< The client fell further behind than the server remembers.
    too_fast,         ///< The client sent more messages than the limit.
    bad_message,      ///< The other side broke the protocol.
};
inline constexpr Reason last_reason = Reason::bad_message;

/// A plain sentence for a player or a log, in lower case and without a full stop.
[[nodiscard]] std::string_view describe(Reason reason);

struct TransportEvent {
    enum class Kind : std::uint8_t {
        connected,     ///< A peer's first event. A secure transport gives it only once the peer has proved its keys.
        message,       ///< From a connected peer.
        disconnected,  ///< A peer's last event. A client that fails to connect gets only this one.
    };

    Kind kind = Kind::message;
    PeerId peer = 0;
    Channel channel = Channel::reliable;   ///< Of a message.
    std::span<const std::byte> payload{};  ///< Of a message. Valid until the next poll().
    Reason reason = Reason::lost;          ///< Of a disconnection.
    std::string_view detail{};             ///< Optional words that replace describe(reason). Valid likewise.
};

struct LinkStats {
    Time round_trip{};                 ///< Smoothed.
    std::uint64_t bytes_sent = 0;      ///< On the wire: with IP, UDP and every other header, and with resends.
    std::uint64_t bytes_received = 0;  ///< Likewise.
    std::size_t reliable_backlog = 0;  ///< Payload bytes given to the reliable channel and not yet acknowledged.
};

/// A server's transport has many peers. A client's has one, the server, and starts connecting when it is made.
/// No call blocks. A call that names an unknown or departed peer does nothing.
class Transport {
public:
    Transport() = default;
    Transport(const Transport&) = delete;
    Transport& operator=(const Transport&) = delete;
    virtual ~Transport() = default;

    /// The next thing that has happened, if any.
    [[nodiscard]] virtual std::optional<TransportEvent> poll(Time now) = 0;

    /// Copies a message of 1 to `max_payload` bytes. The reliable channel never refuses one: a sender of much data
    /// holds back while `stats(peer).reliable_backlog` is high.
    virtual void send(PeerId peer, Channel channel, std::span<const std::byte> payload) = 0;

    /// Puts what send() has queued on the wire.
    virtual void flush() = 0;

    /// Ends the connection, after trying for a short while to deliver the reliable messages already sent. That takes
    /// further calls of poll(). The other side gets `reason`; this side gets no more events about the peer.
    virtual void disconnect(PeerId peer, Reason reason) = 0;

    [[nodiscard]] virtual LinkStats stats(PeerId peer) const = 0;
};

}  // namespace detent
