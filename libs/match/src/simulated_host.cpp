#include "simulated_host.hpp"

#include <detent/wire_overhead.hpp>

namespace detent::match {
namespace {

constexpr Time linger = std::chrono::seconds(3);
constexpr Time resend_margin = std::chrono::milliseconds(40);

}  // namespace

SimulatedHost::SimulatedHost(SimulatedWorld& world) : world_(world) { world.server = this; }

SimulatedHost::SimulatedHost(SimulatedWorld& world, PeerId id, const LinkConditions& link) : world_(world), id_(id) {
    world.clients[id] = {this, link};
    queue(connections_[id], {.kind = Label::Kind::open, .link = id}, {});
}

SimulatedHost::~SimulatedHost() { world_.clients.erase(id_); }

std::size_t SimulatedHost::wire_size(Label::Kind kind, std::size_t payload) {
    switch (kind) {
    case Label::Kind::unreliable: return wire::unreliable_overhead + payload;
    case Label::Kind::ping: return wire::ping_size;
    case Label::Kind::pong:
    case Label::Kind::ack: return wire::acknowledgement_size;
    default: return wire::reliable_overhead + payload;
    }
}

void SimulatedHost::transmit(Connection& connection, const Label& label, Bytes bytes) {
    const std::size_t size = wire_size(label.kind, bytes.size());
    connection.stats.bytes_sent += size;
    const auto client = world_.clients.find(label.link);
    if (client == world_.clients.end()) return;
    const LinkConditions& link = client->second.link;
    connection.stats.round_trip = link.round_trip;
    if (happens(link.loss, world_.rng) || connection.outgoing.is_full(world_.now)) return;
    const Time departure = connection.outgoing.pass(world_.now, size, link);
    connection.stats.round_trip += departure - world_.now;
    SimulatedHost& receiver = id_ == 0 ? *client->second.host : *world_.server;
    const int copies = happens(link.duplication, world_.rng) ? 2 : 1;
    for (int i = 0; i < copies; ++i) receiver.inbox_.push(departure + draw_delay(link, world_.rng), label, bytes);
}

void SimulatedHost::queue(Connection& connection, Label label, Bytes bytes) {
    label.sequence = connection.next_to_send++;
    connection.unacknowledged[label.sequence] = {label, {bytes.begin(), bytes.end()}};
    connection.stats.reliable_backlog += bytes.size();
}

SimulatedHost::Connection* SimulatedHost::find_open(PeerId peer) {
    const auto found = connections_.find(peer);
    return found == connections_.end() || found->second.forget_at ? nullptr : &found->second;
}

void SimulatedHost::send(PeerId peer, Channel channel, Bytes payload) {
    DETENT_ASSERT(!payload.empty() && payload.size() <= max_payload, "a message has 1 to max_payload bytes");
    Connection* connection = find_open(peer);
    if (connection == nullptr) return;
    if (channel == Channel::reliable) {
        queue(*connection, {.kind = Label::Kind::reliable, .link = peer}, payload);
    } else {
        transmit(*connection, {.link = peer}, payload);
    }
}

void SimulatedHost::disconnect(PeerId peer, Reason reason) {
    Connection* connection = find_open(peer);
    if (connection == nullptr) return;
    queue(*connection, {.kind = Label::Kind::close, .link = peer, .reason = reason}, {});
    connection->forget_at = world_.now + linger;
}

void SimulatedHost::maintain(PeerId peer, Connection& connection) {
    for (auto& [sequence, frame] : connection.unacknowledged) {
        if (frame.resend_at > world_.now) continue;
        transmit(connection, frame.label, frame.bytes);
        frame.resend_at =
            world_.now + (connection.stats.round_trip + resend_margin) * (1 << std::min(frame.sends++, 2));
    }
    if (connection.unacknowledged.empty() && connection.next_ping <= world_.now && !connection.forget_at) {
        transmit(connection, {.kind = Label::Kind::ping, .link = peer}, {});
        connection.next_ping = world_.now + wire::ping_interval + connection.stats.round_trip;
    }
}

void SimulatedHost::flush() {
    std::erase_if(connections_,
                  [&](const auto& entry) { return entry.second.forget_at.value_or(Time::max()) < world_.now; });
    for (auto& [peer, connection] : connections_) maintain(peer, connection);
}

std::optional<TransportEvent> SimulatedHost::poll(Time /*now*/) {
    while (true) {
        if (std::optional<TransportEvent> event = deliver_in_order()) return event;
        const auto* parcel = inbox_.pop(world_.now);
        if (parcel == nullptr) return std::nullopt;
        if (std::optional<TransportEvent> event = receive(parcel->label, parcel->bytes())) return event;
    }
}

std::optional<TransportEvent> SimulatedHost::receive(const Label& label, Bytes bytes) {
    if (id_ == 0 && label.kind == Label::Kind::open && !connections_.contains(label.link)) {
        queue(connections_[label.link], {.kind = Label::Kind::open, .link = label.link}, {});
    }
    const auto found = connections_.find(label.link);
    if (found == connections_.end()) return std::nullopt;
    Connection& connection = found->second;
    connection.stats.bytes_received += wire_size(label.kind, bytes.size());

    switch (label.kind) {
    case Label::Kind::unreliable:
        if (connection.next_to_deliver == 0 || connection.forget_at) break;
        return TransportEvent{.peer = label.link, .channel = Channel::unreliable, .payload = bytes};
    case Label::Kind::ping: transmit(connection, {.kind = Label::Kind::pong, .link = label.link}, {}); break;
    case Label::Kind::pong: break;
    case Label::Kind::ack:
        if (const auto frame = connection.unacknowledged.extract(label.sequence)) {
            connection.stats.reliable_backlog -= frame.mapped().bytes.size();
        }
        break;
    default:
        transmit(connection, {.kind = Label::Kind::ack, .link = label.link, .sequence = label.sequence}, {});
        if (label.sequence < connection.next_to_deliver) break;
        connection.early[label.sequence] = {label, {bytes.begin(), bytes.end()}};
        delivering_ = label.link;
    }
    return std::nullopt;
}

std::optional<TransportEvent> SimulatedHost::deliver_in_order() {
    Connection* connection = delivering_ == 0 ? nullptr : find_open(delivering_);
    if (connection == nullptr || !connection->early.contains(connection->next_to_deliver)) {
        delivering_ = 0;
        return std::nullopt;
    }
    Frame frame = std::move(connection->early.extract(connection->next_to_deliver++).mapped());
    delivered_ = std::move(frame.bytes);
    TransportEvent event{.peer = delivering_, .payload = delivered_, .reason = frame.label.reason};
    if (frame.label.kind == Label::Kind::open) event.kind = TransportEvent::Kind::connected;
    if (frame.label.kind == Label::Kind::close) {
        event.kind = TransportEvent::Kind::disconnected;
        connection->unacknowledged.clear();
        connection->forget_at = world_.now + linger;
    }
    return event;
}

LinkStats SimulatedHost::stats(PeerId peer) const {
    const auto found = connections_.find(peer);
    return found == connections_.end() ? LinkStats{} : found->second.stats;
}

}  // namespace detent::match
