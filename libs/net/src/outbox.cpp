#include "outbox.hpp"

#include "datagram.hpp"

namespace detent::net {
namespace {

bool is_acknowledged(const ENetPacket& released) { return released.referenceCount == 1; }

std::size_t payload_size(const ENetPacket& reliable) {
    return reliable.dataLength - ChannelCipher::reliable_overhead - 1;
}

}  // namespace

void Outbox::Unshare::operator()(ENetPacket* packet) const {
    if (--packet->referenceCount == 0) enet_packet_destroy(packet);
}

std::span<std::byte> Outbox::add(Channel channel, std::size_t size) {
    // Unsequenced, because ENet's plain unreliable packets are dropped when they are overtaken.
    const bool reliable = channel == Channel::reliable;
    ENetPacket* packet =
        enet_packet_create(nullptr, size, reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    DETENT_ASSERT(packet != nullptr, "out of memory");
    ++packet->referenceCount;
    if (reliable) {
        reliable_.emplace_back(packet);
        reliable_bytes_ += payload_size(*packet);
        bytes_ever_ += payload_size(*packet);
    } else {
        unreliable_.emplace_back(packet);
    }
    return std::as_writable_bytes(std::span(packet->data, size));
}

void Outbox::release(Time now) {
    for (const Packet& packet : unreliable_) enet_peer_send(&peer_, unreliable_channel, packet.get());
    unreliable_.clear();

    for (; released_ > 0 && is_acknowledged(*reliable_.front()); --released_) {
        reliable_bytes_ -= payload_size(*reliable_.front());
        reliable_.pop_front();
    }
    // ENet's own is at most 64 KiB, and it sets that again whenever the peers speak of their bandwidth.
    const std::chrono::milliseconds period(peer_.roundTripTime + 50);
    const std::size_t limit = flight_limit_.update(now, period, bytes_ever_ - backlog());
    peer_.windowSize = static_cast<enet_uint32>(std::min<std::size_t>(limit, std::size_t{window_} * enet_mtu));
    const std::size_t window = std::min<std::size_t>(reliable_.size(), window_);
    while (released_ < window && enet_peer_send(&peer_, reliable_channel, reliable_[released_].get()) == 0) ++released_;
}

std::size_t Outbox::backlog() const {
    std::size_t bytes = reliable_bytes_;
    for (std::size_t i = 0; i < released_; ++i)
        bytes -= is_acknowledged(*reliable_[i]) ? payload_size(*reliable_[i]) : 0;
    return bytes;
}

}  // namespace detent::net
