#pragma once

// What is checked in a datagram before ENet may read it.
//
// ENet believes any datagram with the right address, so a forged one could end a connection or use up a slot. Each
// therefore carries a stamp that only a holder of the invite can make. ENet also queues fragments, empty packets and
// packets from far ahead without a useful bound, so only the commands that this transport sends get through.

#include <detent/invite.hpp>

#include <cstdint>
#include <optional>

namespace detent::net {

/// Raise it when the datagrams, the handshake or the frames change.
inline constexpr std::uint32_t transport_version = 2;

inline constexpr std::uint8_t reliable_channel = 0;
inline constexpr std::uint8_t unreliable_channel = 1;
inline constexpr std::uint32_t channel_count = 2;

/// ENet leaves the stamp out of its MTU. With it, a datagram fits the 1,280 bytes that tunnels have to carry.
inline constexpr std::uint32_t enet_mtu = 1228;
inline constexpr std::size_t max_datagram_size = enet_mtu + 4;

/// How far a reliable message may be ahead of the oldest one that has not arrived. The receiver has to hold that
/// many, and only a client downloads.
inline constexpr std::uint16_t window_to_server = 256;
inline constexpr std::uint16_t window_to_client = 2048;

/// The reliable messages that may arrive now.
struct ReliableWindow {
    std::uint16_t delivered = 0;  ///< The sequence number of the last that arrived in order.
    std::uint16_t size = 0;
};

using StampKey = std::array<std::byte, 16>;

/// One for each direction, so that a datagram cannot be reflected to its sender.
struct StampKeys {
    StampKey to_server{};
    StampKey to_client{};
};

[[nodiscard]] StampKeys stamp_keys(const Key& server_key, const Key& secret);

/// SipHash-2-4, cut to 32 bits, of a datagram that has its connection's random number in the stamp's place.
[[nodiscard]] std::uint32_t stamp(const StampKey& key, std::span<const std::byte> datagram);

struct DatagramHeader {
    std::optional<std::uint16_t> peer;  ///< The receiver's slot. Empty in a request to connect.
    std::size_t size = 0;               ///< The stamp is its last four bytes.
};

[[nodiscard]] std::optional<DatagramHeader> read_header(std::span<const std::byte> datagram);

[[nodiscard]] bool has_stamp(const StampKey& key, std::span<const std::byte> datagram, const DatagramHeader& header,
                             std::uint32_t connect_id);

/// How many messages the commands after a header hold, or nothing if any is of a kind, size or place that this
/// transport never sends.
[[nodiscard]] std::optional<int> count_messages(std::span<const std::byte> commands, ReliableWindow window);

struct ConnectRequest {
    std::uint32_t connect_id = 0;
    bool compatible = false;
};

[[nodiscard]] std::optional<ConnectRequest> read_connect_request(std::span<const std::byte> commands);

/// A server's answer to a request that it keeps nothing of. It is shorter than the request, and only someone who saw
/// the request can make it.
enum class Refusal : std::uint8_t { wrong_invite, other_version, full, crowded_address, busy };

using RefusalDatagram = std::array<std::byte, 9>;

[[nodiscard]] RefusalDatagram write_refusal(Refusal refusal, std::uint32_t connect_id);
[[nodiscard]] std::optional<Refusal> read_refusal(std::span<const std::byte> datagram, std::uint32_t connect_id);

}  // namespace detent::net
