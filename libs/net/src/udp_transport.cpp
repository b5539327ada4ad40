#include <detent/udp_transport.hpp>
#include <detent/wire_overhead.hpp>

#include "guarded_host.hpp"
#include "outbox.hpp"

#include <map>
#include <variant>

namespace detent {
namespace net {
namespace {

using namespace std::chrono_literals;
using Kind = TransportEvent::Kind;

enet_uint32 whole_milliseconds(Time time) { return static_cast<enet_uint32>(time / 1ms); }

struct Connection {
    Connection(PeerId number, ENetPeer& enet_peer, std::uint16_t window)
        : id(number), peer(enet_peer), outbox(enet_peer, window) {}

    [[nodiscard]] bool is_connected() const { return session && session->is_connected(); }

    PeerId id;
    ENetPeer& peer;
    Outbox outbox;
    std::optional<Session> session;  ///< From when ENet has connected.
    std::optional<Time> close_by;    ///< Set by disconnect().
    Reason close_reason = Reason::lost;
};

class EnetTransport final : public UdpTransport {
public:
    EnetTransport(std::unique_ptr<GuardedHost> host, std::variant<Identity, Invite> keys, const UdpTimeouts& timeouts)
        : host_(std::move(host)), keys_(std::move(keys)), timeouts_(timeouts) {
        if (is_client()) add_connection(host_->peers().front());
    }

    ~EnetTransport() override {
        flush();
        for (auto& [id, connection] : connections_) {
            // ENet's own goodbye would make the other side discard a farewell that it has not read yet.
            if (!connection.close_by) host_->drop(connection.peer);
        }
    }

    std::optional<TransportEvent> poll(Time /*now*/) override {
        while (const std::optional<ENetEvent> event = host_->next_event()) {
            if (const std::optional<TransportEvent> result = handle(*event)) return result;
        }
        drop_half_open_peers();
        for (auto each = connections_.begin(); each != connections_.end();) {
            if (const std::optional<TransportEvent> result = check_deadlines((each++)->second)) return result;
        }
        // Handshakes and a long transfer move on even if the caller has nothing to send.
        flush();
        return std::nullopt;
    }

    void send(PeerId peer, Channel channel, std::span<const std::byte> payload) override {
        const auto found = connections_.find(peer);
        if (found == connections_.end() || !found->second.is_connected() || found->second.close_by) return;
        found->second.session->send(channel, payload);
    }

    void flush() override {
        for (auto& [id, connection] : connections_) connection.outbox.release(host_->now());
        host_->flush();
    }

    void disconnect(PeerId peer, Reason reason) override {
        const auto found = connections_.find(peer);
        if (found == connections_.end() || found->second.close_by) return;
        Connection& connection = found->second;
        connection.close_by = steady_time() + timeouts_.farewell;
        connection.close_reason = reason;
        if (connection.is_connected()) {
            connection.session->send_farewell(reason);
        } else {
            end(connection, reason);
        }
    }

    [[nodiscard]] LinkStats stats(PeerId peer) const override {
        const auto found = connections_.find(peer);
        if (found == connections_.end()) return peer == last_ended_ ? last_stats_ : LinkStats{};
        const Connection& connection = found->second;
        const GuardedHost::Link& link = host_->link(connection.peer);
        return {connection.peer.roundTripTime * Time(1ms), link.bytes_sent, link.bytes_received,
                connection.outbox.backlog()};
    }

    void wait(Time limit) override { host_->wait(limit); }

    void finish() override {
        const auto is_closing = [](const auto& entry) { return entry.second.close_by.has_value(); };
        while (true) {
            while (poll({})) continue;
            if (std::ranges::none_of(connections_, is_closing)) return;
            wait(5ms);
        }
    }

    [[nodiscard]] std::uint16_t port() const override { return host_->port(); }
    [[nodiscard]] UdpStats totals() const override { return host_->totals(); }

private:
    [[nodiscard]] bool is_client() const { return std::holds_alternative<Invite>(keys_); }

    Connection& add_connection(ENetPeer& peer) {
        ++last_id_;
        const std::uint16_t window = is_client() ? window_to_server : window_to_client;
        Connection& connection = connections_.try_emplace(last_id_, last_id_, peer, window).first->second;
        peer.data = &connection;
        return connection;
    }

    std::optional<TransportEvent> handle(const ENetEvent& event) {
        const std::unique_ptr<ENetPacket, decltype(&enet_packet_destroy)> packet(event.packet, enet_packet_destroy);
        auto* connection = static_cast<Connection*>(event.peer->data);
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            start_session(connection != nullptr ? *connection : add_connection(*event.peer));
            return std::nullopt;
        }
        if (connection == nullptr) return std::nullopt;
        if (event.type == ENET_EVENT_TYPE_DISCONNECT)
            return end(*connection, reason_from_enet(*connection, event.data));
        if (connection->close_by) return std::nullopt;
        const Channel channel = event.channelID == reliable_channel ? Channel::reliable : Channel::unreliable;
        return receive(*connection, channel, std::as_bytes(std::span(packet->data, packet->dataLength)));
    }

    void start_session(Connection& connection) {
        // Left alone, the throttle drops unreliable messages whenever the round trip rises.
        enet_peer_throttle_configure(&connection.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                     ENET_PEER_PACKET_THROTTLE_ACCELERATION, 0);
        enet_peer_ping_interval(&connection.peer, whole_milliseconds(wire::ping_interval));
        const enet_uint32 silence = whole_milliseconds(timeouts_.silence);
        enet_peer_timeout(&connection.peer, 0, silence, silence);
        std::visit([&](const auto& keys) { connection.session.emplace(connection.outbox, keys); }, keys_);
    }

    std::optional<TransportEvent> receive(Connection& connection, Channel channel, std::span<const std::byte> bytes) {
        std::optional<TransportEvent> event = connection.session->receive(channel, bytes, payload_);
        if (!event) return std::nullopt;
        if (event->kind == Kind::disconnected) return end(connection, event->reason);
        if (event->kind == Kind::connected) host_->link(connection.peer).secured = true;
        event->peer = connection.id;
        return event;
    }

    // ENet's goodbye is stamped but not sealed, so any holder of the invite on the path could make one. It may
    // explain an ending to a player, but it may not give up a seat.
    [[nodiscard]] Reason reason_from_enet(const Connection& connection, enet_uint32 code) const {
        if (!is_client() || code > static_cast<enet_uint32>(last_reason)) return Reason::lost;
        return connection.session ? static_cast<Reason>(code) : Reason::unreachable;
    }

    void drop_half_open_peers() {
        for (ENetPeer& peer : host_->peers()) {
            if (peer.state == ENET_PEER_STATE_DISCONNECTED || peer.data != nullptr) continue;
            if (host_->now() - host_->link(peer).opened < timeouts_.handshake) continue;
            ++host_->totals().failed_handshakes;
            host_->drop(peer);
        }
    }

    std::optional<TransportEvent> check_deadlines(Connection& connection) {
        const Time now = host_->now();
        if (connection.close_by) {
            if (connection.outbox.is_delivered() || now >= *connection.close_by)
                end(connection, connection.close_reason);
            return std::nullopt;
        }
        const GuardedHost::Link& link = host_->link(connection.peer);
        if (!connection.session) return check_request(connection, now - link.opened);
        if (!link.secured && now - link.opened >= timeouts_.handshake) {
            return end(connection, Reason::lost, "the server did not finish the handshake in time");
        }
        if (now - link.last_heard.value_or(now) >= timeouts_.silence) return end(connection, Reason::lost);
        return std::nullopt;
    }

    /// On a client that the server has not yet let in.
    std::optional<TransportEvent> check_request(Connection& connection, Time waited) {
        const std::optional<Refusal> refusal = host_->refusal();
        if (!refusal) {
            if (waited < timeouts_.first_answer) return std::nullopt;
            return end(connection, Reason::unreachable,
                       "no server answered at " + std::get<Invite>(keys_).address.text());
        }
        switch (*refusal) {
        case Refusal::wrong_invite: return end(connection, Reason::wrong_invite);
        case Refusal::other_version: return end(connection, Reason::different_build);
        case Refusal::full: return end(connection, Reason::full);
        case Refusal::crowded_address:
            return end(connection, Reason::full, "the server is full: it takes no more connections from this address");
        case Refusal::busy: break;
        }
        if (waited < timeouts_.handshake) return std::nullopt;
        return end(connection, Reason::full, "the server is too busy to take a new connection; try again");
    }

    /// Forgets the connection. The event is for a caller who knows of it and did not ask for this.
    std::optional<TransportEvent> end(Connection& connection, Reason reason, std::string detail = {}) {
        const PeerId id = connection.id;
        const bool reported = !connection.close_by && (is_client() || connection.is_connected());
        if (!connection.is_connected()) ++host_->totals().failed_handshakes;
        last_stats_ = stats(id);
        last_ended_ = id;
        connection.peer.data = nullptr;
        const bool explained = connection.close_by || reason == Reason::wrong_invite || reason == Reason::bad_message;
        host_->drop(connection.peer, static_cast<std::uint32_t>(explained ? reason : Reason::lost));
        connections_.erase(id);
        if (!reported) return std::nullopt;
        detail_ = std::move(detail);
        return TransportEvent{.kind = Kind::disconnected, .peer = id, .reason = reason, .detail = detail_};
    }

    std::unique_ptr<GuardedHost> host_;
    std::variant<Identity, Invite> keys_;
    UdpTimeouts timeouts_;
    std::map<PeerId, Connection> connections_;
    PeerId last_id_ = 0;
    PeerId last_ended_ = 0;  ///< Its final counts can still be read when its last event is handled.
    LinkStats last_stats_;
    std::vector<std::byte> payload_;
    std::string detail_;
};

}  // namespace
}  // namespace net

Result<std::unique_ptr<UdpTransport>> listen_udp(const Address& address, const Identity& identity,
                                                 const ListenOptions& options) {
    const net::StampKeys keys = net::stamp_keys(net::public_key(identity.private_key), identity.secret);
    auto host = net::GuardedHost::listen(address, keys, options);
    if (!host) return host.error();
    return {std::make_unique<net::EnetTransport>(std::move(*host), identity, options.timeouts)};
}

Result<std::unique_ptr<UdpTransport>> connect_udp(const Invite& invite, const UdpTimeouts& timeouts) {
    auto host = net::GuardedHost::connect(invite.address, net::stamp_keys(invite.server_key, invite.secret));
    if (!host) return host.error();
    return {std::make_unique<net::EnetTransport>(std::move(*host), invite, timeouts)};
}

}  // namespace detent
