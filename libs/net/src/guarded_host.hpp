#pragma once

#include "datagram.hpp"
#include "token_bucket.hpp"

#include <detent/udp_transport.hpp>

#include <enet/enet.h>

#include <vector>

namespace detent::net {

/// An ENet host that sees only the datagrams that pass datagram.hpp and the limits, with ENet's defaults mended.
class GuardedHost {
public:
    /// What is known of an ENet peer, from its request to connect on.
    struct Link {
        std::uint32_t connect_id = 0;
        Time opened{};
        std::optional<Time> last_heard{};
        bool secured = false;  ///< Its handshake is done, so it no longer counts as pending.
        std::uint64_t bytes_sent = 0;
        std::uint64_t bytes_received = 0;
        TokenBucket messages{};
    };

    [[nodiscard]] static Result<std::unique_ptr<GuardedHost>> listen(const Address& address, const StampKeys& keys,
                                                                     const ListenOptions& options);
    /// Its only peer is the server.
    [[nodiscard]] static Result<std::unique_ptr<GuardedHost>> connect(const Address& address, const StampKeys& keys);

    /// Receives, resends and gives the next event. After a bounded amount of work it gives nothing, even in a flood.
    [[nodiscard]] std::optional<ENetEvent> next_event();
    void flush();
    void wait(Time limit);
    /// Frees the peer's slot at once, without an event. One datagram, which may be lost, tells the other side `code`.
    void drop(ENetPeer& peer, std::uint32_t code = 0);

    [[nodiscard]] std::span<ENetPeer> peers() { return {host_->peers, host_->peerCount}; }
    [[nodiscard]] Link& link(const ENetPeer& peer);
    /// The server's latest, on a client.
    [[nodiscard]] std::optional<Refusal> refusal() const { return refusal_; }
    [[nodiscard]] std::uint16_t port() const;
    [[nodiscard]] UdpStats& totals() { return totals_; }
    /// When ENet was last serviced.
    [[nodiscard]] Time now() const { return now_; }

private:
    using HostPointer = std::unique_ptr<ENetHost, decltype(&enet_host_destroy)>;

    GuardedHost(HostPointer host, const StampKeys& keys, std::optional<ListenOptions> limits);
    [[nodiscard]] static Result<HostPointer> create_host(std::size_t peer_count, std::uint16_t window);

    static int intercept(ENetHost* host, ENetEvent* event);
    static enet_uint32 checksum(const ENetBuffer* buffers, std::size_t count);

    [[nodiscard]] bool admit(std::span<const std::byte> datagram);
    [[nodiscard]] bool admit_from_peer(std::span<const std::byte> datagram, const DatagramHeader& header);
    [[nodiscard]] bool admit_request(std::span<const std::byte> datagram, const DatagramHeader& header);
    [[nodiscard]] std::optional<Refusal> check_room();
    void refuse(Refusal refusal, std::uint32_t connect_id);
    void count_sent(std::uint32_t connect_id, std::size_t size);
    void set_resend_times();
    [[nodiscard]] bool is_sender(const ENetPeer& peer) const;

    HostPointer host_;
    StampKey send_key_;
    StampKey receive_key_;
    std::optional<ListenOptions> limits_;  ///< Empty on a client.
    std::vector<Link> links_;
    TokenBucket handshakes_;
    TokenBucket refusals_;
    std::optional<Refusal> refusal_;
    UdpStats totals_;
    Time now_{};
    int budget_used_ = 0;  ///< Since next_event() last gave nothing.
    std::size_t last_sent_to_ = 0;
};

[[nodiscard]] Time steady_time();

}  // namespace detent::net
