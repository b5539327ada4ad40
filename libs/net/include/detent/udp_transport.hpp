#pragma once

// The encrypted UDP transport. docs/server.md has its security model and its limits.

#include <detent/identity.hpp>
#include <detent/transport.hpp>

#include <memory>

namespace detent {

struct UdpTimeouts {
    Time first_answer = std::chrono::seconds(5);  ///< After which a client takes the address for dead.
    Time handshake = std::chrono::seconds(10);
    Time silence = std::chrono::seconds(10);
    Time farewell = std::chrono::seconds(2);  ///< How long disconnect() keeps trying to deliver.
};

struct ListenOptions {
    int max_connections = 128;        ///< Pending ones included. At most 4,095.
    int max_per_address = 32;         ///< Connections from one IP address.
    int max_pending = 32;             ///< Handshakes under way. A client that finds no room tries again.
    int handshakes_per_second = 120;  ///< Likewise. The burst is `max_pending`.
    int messages_per_second = 2000;   ///< From one client, in bursts of up to half that. The excess is dropped.
    UdpTimeouts timeouts{};
};

/// Counted over all connections and strangers, since the start.
struct UdpStats {
    std::uint64_t bytes_sent = 0;  ///< With IP and UDP headers.
    std::uint64_t bytes_received = 0;
    std::uint64_t dropped_datagrams = 0;  ///< Forged, malformed, stray or over the rate limit.
    std::uint64_t wrong_invites = 0;      ///< Attempts to connect, as are the next two.
    std::uint64_t turned_away = 0;        ///< For a limit in ListenOptions, or for another protocol version.
    std::uint64_t failed_handshakes = 0;  ///< Began, and then failed or ran out of time.
};

/// It keeps its own time, and ignores the one that poll() is given. One thread at a time may use it. Destroying it
/// tells its peers that the connection is lost, so a server holds the seat.
class UdpTransport : public Transport {
public:
    /// Sleeps until a datagram or a signal arrives, for at most `limit`. Call it only after poll() has run dry.
    virtual void wait(Time limit) = 0;

    /// Polls, discarding events, until every disconnect() has been delivered or has timed out. For just before exit.
    virtual void finish() = 0;

    /// The local port. A client has one from its first poll().
    [[nodiscard]] virtual std::uint16_t port() const = 0;
    [[nodiscard]] virtual UdpStats totals() const = 0;
};

/// A server's transport. Port 0 picks a free one. Clients need `identity.invite(...)`.
[[nodiscard]] Result<std::unique_ptr<UdpTransport>> listen_udp(const Address& address, const Identity& identity,
                                                               const ListenOptions& options = {});

/// A client's transport. It blocks only to look up a host name. A server that is dead, full or another one shows as a
/// `disconnected` event.
[[nodiscard]] Result<std::unique_ptr<UdpTransport>> connect_udp(const Invite& invite, const UdpTimeouts& timeouts = {});

}  // namespace detent
