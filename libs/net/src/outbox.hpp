#pragma once

#include "flight_limit.hpp"
#include "session.hpp"

#include <enet/enet.h>

#include <deque>
#include <memory>

namespace detent::net {

/// One peer's messages on their way to ENet.
///
/// ENet limits only the bytes in flight. While one message is being resent it would run ahead without bound, and the
/// receiver would have to hold all the rest. So reliable messages wait here until they are within its window.
class Outbox final : public Session::Output {
public:
    Outbox(ENetPeer& peer, std::uint16_t window) : peer_(peer), window_(window) {}

    [[nodiscard]] std::span<std::byte> add(Channel channel, std::size_t size) override;

    /// Gives ENet all that may go now.
    void release(Time now);

    /// The payload bytes of reliable messages that have not been acknowledged.
    [[nodiscard]] std::size_t backlog() const;
    /// As of the last release().
    [[nodiscard]] bool is_delivered() const { return reliable_.empty(); }

private:
    /// Shares a packet with ENet, which lets go of a reliable one when it is acknowledged, and keeps none that it
    /// refuses to send.
    struct Unshare {
        void operator()(ENetPacket* packet) const;
    };
    using Packet = std::unique_ptr<ENetPacket, Unshare>;

    ENetPeer& peer_;
    std::uint16_t window_;
    std::vector<Packet> unreliable_;
    std::deque<Packet> reliable_;  ///< From the oldest that is unacknowledged.
    std::size_t released_ = 0;     ///< How many of those ENet has been given.
    std::size_t reliable_bytes_ = 0;
    std::uint64_t bytes_ever_ = 0;  ///< Of all reliable messages so far.
    FlightLimit flight_limit_;
};

}  // namespace detent::net
