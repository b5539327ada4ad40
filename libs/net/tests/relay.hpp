#pragma once

#include "../../match/src/bottleneck.hpp"

#include <detent/invite.hpp>
#include <detent/link_conditions.hpp>
#include <detent/rng.hpp>

#include <functional>
#include <map>
#include <vector>

namespace detent::test {

using Bytes = std::vector<std::byte>;

[[nodiscard]] Time real_time();

/// Calls `step` until it gives true, for at most a minute: a busy machine may stall a test for a long time.
[[nodiscard]] bool eventually(const std::function<bool()>& step);

/// A UDP socket on 127.0.0.1 that never blocks.
class LoopbackSocket {
public:
    LoopbackSocket();
    LoopbackSocket(const LoopbackSocket&) = delete;
    LoopbackSocket& operator=(const LoopbackSocket&) = delete;
    ~LoopbackSocket();

    struct Received {
        Bytes bytes;
        std::uint16_t port = 0;
    };

    [[nodiscard]] std::uint16_t port() const;
    void send(std::uint16_t port, std::span<const std::byte> bytes) const;
    [[nodiscard]] std::optional<Received> receive() const;

private:
    int socket_;
};

/// Stands between one client and a server on loopback, and delays, loses and records their datagrams.
class Relay {
public:
    explicit Relay(const Invite& server) : server_(server) {}

    /// Leads through the relay.
    [[nodiscard]] Invite invite() const;
    /// Moves on whatever has arrived or is due.
    void pump();
    /// How many datagrams are on their way.
    [[nodiscard]] std::size_t held() const { return held_.size(); }
    /// As if from the client.
    void send_to_server(std::span<const std::byte> bytes) const { back_.send(server_.address.port, bytes); }
    /// As if from the server.
    void send_to_client(std::span<const std::byte> bytes) const { front_.send(client_port_, bytes); }

    LinkConditions conditions;  ///< But for its reordering, which jitter provides.
    std::vector<Bytes> from_client;
    std::vector<Bytes> from_server;

private:
    void hold(const Bytes& bytes, bool to_server);

    Invite server_;
    LoopbackSocket front_;
    LoopbackSocket back_;
    std::uint16_t client_port_ = 0;
    std::multimap<Time, std::pair<Bytes, bool>> held_;
    std::array<match::Bottleneck, 2> queues_;
    Rng rng_{1};
};

}  // namespace detent::test
