#pragma once

#include "relay.hpp"

#include <detent/udp_transport.hpp>

#include <gmock/gmock.h>

#include <deque>

namespace detent::test {

/// A transport, and all that it has reported.
struct Endpoint {
    void pump() {
        while (const std::optional<TransportEvent> event = transport ? transport->poll({}) : std::nullopt) {
            const Bytes payload(event->payload.begin(), event->payload.end());
            switch (event->kind) {
            case TransportEvent::Kind::connected: peers.push_back(event->peer); break;
            case TransportEvent::Kind::message:
                (event->channel == Channel::reliable ? reliable : unreliable).push_back(payload);
                break;
            case TransportEvent::Kind::disconnected: ended = event->reason; detail = event->detail;
            }
        }
    }

    /// To the latest peer.
    void send(Channel channel, const Bytes& payload) const {
        transport->send(peers.back(), channel, payload);
        transport->flush();
    }

    std::unique_ptr<UdpTransport> transport;
    std::vector<PeerId> peers{};
    std::vector<Bytes> reliable{};
    std::vector<Bytes> unreliable{};
    std::optional<Reason> ended{};
    std::string detail{};
};

[[nodiscard]] inline Bytes numbered(std::size_t number, std::size_t size) {
    Rng rng(number);
    Bytes bytes(size);
    for (std::byte& byte : bytes) byte = static_cast<std::byte>(rng.next());
    return bytes;
}

/// A server on loopback, its clients, and a relay that one of them may go through.
class UdpFixture : public testing::Test {
protected:
    void listen(const ListenOptions& options = {}) {
        server.transport = *listen_udp({"127.0.0.1", 0}, identity, options);
        invite = identity.invite({"127.0.0.1", server.transport->port()});
        relay.emplace(invite);
    }

    Endpoint& dial(const Invite& where, const UdpTimeouts& timeouts = {}) {
        return clients.emplace_back(Endpoint{*connect_udp(where, timeouts)});
    }

    Endpoint& join(const Invite& where, const UdpTimeouts& timeouts = {}) {
        const std::size_t before = server.peers.size();
        Endpoint& client = dial(where, timeouts);
        DETENT_ASSERT(until([&] { return server.peers.size() > before; }), "the client did not connect");
        return client;
    }

    [[nodiscard]] bool until(const std::function<bool()>& condition) {
        return eventually([&] {
            for (Endpoint& client : clients) client.pump();
            if (relay) relay->pump();
            server.pump();
            return condition();
        });
    }

    [[nodiscard]] std::optional<Reason> ending_of(const Endpoint& endpoint) {
        static_cast<void>(until([&] { return endpoint.ended.has_value(); }));
        return endpoint.ended;
    }

    Identity identity = Identity::generate();
    Invite invite;
    Endpoint server;
    std::optional<Relay> relay;
    std::deque<Endpoint> clients;
};

}  // namespace detent::test
