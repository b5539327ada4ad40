#pragma once

// What the UDP transport puts on the wire besides payloads. Tests hold the real transport to these numbers.

#include <chrono>
#include <cstddef>

namespace detent::wire {

/// Every datagram has IP and UDP headers, ENet's peer number, and a stamp keyed by the invite.
inline constexpr std::size_t ip_and_udp_headers = 20 + 8;
inline constexpr std::size_t datagram_overhead = ip_and_udp_headers + 2 + 4;

/// 60 bytes, for a message alone in its datagram: ENet's command, the low bits of the nonce, and the tag.
inline constexpr std::size_t unreliable_overhead = datagram_overhead + 8 + 2 + 16;
/// 59 bytes, likewise: ENet's time and command, the frame's kind, and the tag.
inline constexpr std::size_t reliable_overhead = datagram_overhead + 2 + 6 + 1 + 16;
/// 42 bytes, in answer to a reliable message or a ping. Further ones in the same datagram take 8 each.
inline constexpr std::size_t acknowledgement_size = datagram_overhead + 8;
/// 40 bytes. Each side sends one when nothing of its own has been acknowledged for `ping_interval`.
inline constexpr std::size_t ping_size = datagram_overhead + 2 + 4;
inline constexpr std::chrono::milliseconds ping_interval{1000};

}  // namespace detent::wire
