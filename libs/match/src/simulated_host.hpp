#pragma once

#include "bottleneck.hpp"
#include "delay_line.hpp"

#include <map>
#include <memory>

namespace detent::match {

class SimulatedHost;

/// What the hosts of one simulated network share.
struct SimulatedWorld {
    Rng rng;
    Time now{};
    SimulatedHost* server = nullptr;

    struct Client {
        SimulatedHost* host;
        LinkConditions link;
    };
    std::map<PeerId, Client> clients{};  ///< Both ends of a link know it by the same number.
};

/// One machine's transport. Like a real one, it acknowledges and resends only while it is being called.
class SimulatedHost final : public Transport {
public:
    /// The server.
    explicit SimulatedHost(SimulatedWorld& world);
    /// A client, which starts to connect.
    SimulatedHost(SimulatedWorld& world, PeerId id, const LinkConditions& link);
    ~SimulatedHost() override;

    [[nodiscard]] std::optional<TransportEvent> poll(Time now) override;
    void send(PeerId peer, Channel channel, Bytes payload) override;
    void flush() override;
    void disconnect(PeerId peer, Reason reason) override;
    [[nodiscard]] LinkStats stats(PeerId peer) const override;

private:
    struct Label {
        enum class Kind : std::uint8_t { unreliable, ping, pong, ack, open, reliable, close };

        Kind kind = Kind::unreliable;
        PeerId link = 0;
        std::uint64_t sequence = 0;  ///< From `open` on, and of what an `ack` answers.
        Reason reason = Reason::lost;
    };

    struct Frame {
        Label label;
        std::vector<std::byte> bytes;
        Time resend_at{};
        int sends = 0;
    };

    struct Connection {
        LinkStats stats;
        Bottleneck outgoing;
        std::map<std::uint64_t, Frame> unacknowledged;
        std::map<std::uint64_t, Frame> early;
        std::uint64_t next_to_send = 0;
        std::uint64_t next_to_deliver = 0;
        Time next_ping{};
        std::optional<Time> forget_at;  ///< Set once this side has hung up.
    };

    [[nodiscard]] static std::size_t wire_size(Label::Kind kind, std::size_t payload);
    void transmit(Connection& connection, const Label& label, Bytes bytes);
    void queue(Connection& connection, Label label, Bytes bytes);
    [[nodiscard]] std::optional<TransportEvent> receive(const Label& label, Bytes bytes);
    [[nodiscard]] std::optional<TransportEvent> deliver_in_order();
    void maintain(PeerId peer, Connection& connection);
    [[nodiscard]] Connection* find_open(PeerId peer);

    SimulatedWorld& world_;
    PeerId id_ = 0;  ///< Zero for the server.
    DelayLine<Label> inbox_;
    std::map<PeerId, Connection> connections_;
    PeerId delivering_ = 0;  ///< The link that may have a frame that is next in order.
    std::vector<std::byte> delivered_;
};

}  // namespace detent::match
