#include <detent/lagged_transport.hpp>

#include "bottleneck.hpp"
#include "delay_line.hpp"

#include <detent/wire_overhead.hpp>

#include <set>
#include <string>

namespace detent {

struct LaggedTransport::Impl {
    struct Direction {
        match::DelayLine<TransportEvent> line;
        Time last_in_order{};
        match::Bottleneck queue{};
    };

    /// An event's detail travels as its payload.
    void delay(Direction& direction, const TransportEvent& event, match::Bytes bytes) {
        if (event.kind == TransportEvent::Kind::message && event.channel == Channel::unreliable) {
            if (match::happens(conditions.loss, rng) || direction.queue.is_full(now)) return;
            const Time departure = direction.queue.pass(now, wire::unreliable_overhead + bytes.size(), conditions);
            const int copies = match::happens(conditions.duplication, rng) ? 2 : 1;
            for (int i = 0; i < copies; ++i)
                direction.line.push(departure + match::draw_delay(conditions, rng), event, bytes);
            return;
        }
        Time due = direction.queue.pass(now, wire::reliable_overhead + bytes.size(), conditions) +
                   match::draw_delay(conditions, rng);
        if (match::happens(conditions.loss, rng)) due += conditions.round_trip;
        direction.last_in_order = std::max(direction.last_in_order, due);
        direction.line.push(direction.last_in_order, event, bytes);
    }

    void send_what_is_due() {
        while (const auto* parcel = outgoing.line.pop(now)) {
            const TransportEvent& event = parcel->label;
            if (event.kind == TransportEvent::Kind::disconnected) {
                inner.disconnect(event.peer, event.reason);
            } else {
                if (event.channel == Channel::reliable) backlog -= parcel->size;
                inner.send(event.peer, event.channel, parcel->bytes());
            }
        }
        inner.flush();
    }

    Transport& inner;
    LinkConditions conditions;
    Rng rng;
    Time now = Time::min() / 2;
    Direction outgoing{.line{}, .last_in_order = now};
    Direction incoming{.line{}, .last_in_order = now};
    std::size_t backlog = 0;
    std::set<PeerId> peers{};
};

LaggedTransport::LaggedTransport(Transport& inner, const LinkConditions& conditions, std::uint64_t seed)
    : impl_(new Impl{inner, conditions, Rng(seed)}) {}

LaggedTransport::~LaggedTransport() = default;

void LaggedTransport::set_conditions(const LinkConditions& conditions) { impl_->conditions = conditions; }

std::optional<TransportEvent> LaggedTransport::poll(Time now) {
    if (now != impl_->now) {
        impl_->now = now;
        impl_->send_what_is_due();
    }
    while (std::optional<TransportEvent> event = impl_->inner.poll(now)) {
        const bool ends = event->kind == TransportEvent::Kind::disconnected;
        impl_->delay(impl_->incoming, *event,
                     ends ? std::as_bytes(std::span(event->detail.substr(0, max_payload))) : event->payload);
    }
    while (const auto* parcel = impl_->incoming.line.pop(now)) {
        TransportEvent event = parcel->label;
        event.payload = parcel->bytes();
        if (event.kind == TransportEvent::Kind::connected) impl_->peers.insert(event.peer);
        if (event.kind == TransportEvent::Kind::message && !impl_->peers.contains(event.peer)) continue;
        if (event.kind == TransportEvent::Kind::disconnected) {
            impl_->peers.erase(event.peer);
            event.payload = {};
            event.detail = {reinterpret_cast<const char*>(parcel->data.data()), parcel->size};
        }
        return event;
    }
    return std::nullopt;
}

void LaggedTransport::send(PeerId peer, Channel channel, std::span<const std::byte> payload) {
    if (channel == Channel::reliable) impl_->backlog += payload.size();
    impl_->delay(impl_->outgoing, {.peer = peer, .channel = channel}, payload);
}

void LaggedTransport::flush() { impl_->send_what_is_due(); }

void LaggedTransport::disconnect(PeerId peer, Reason reason) {
    impl_->peers.erase(peer);
    impl_->delay(impl_->outgoing, {.kind = TransportEvent::Kind::disconnected, .peer = peer, .reason = reason}, {});
}

LinkStats LaggedTransport::stats(PeerId peer) const {
    LinkStats stats = impl_->inner.stats(peer);
    stats.round_trip += impl_->conditions.round_trip;
    stats.reliable_backlog += impl_->backlog;
    return stats;
}

}  // namespace detent
