#pragma once

// The unreliable channel. A datagram is one of these headers and then pieces: of inputs going up, of ticks coming down.
// "Wall ticks" are the ticks that the server has run plus those that it has discarded, so they keep pace with time.

#include "pieces.hpp"

namespace detent::match {

struct ClientHeader {
    std::uint8_t round = 0;      ///< Counts up, so that the server can tell how many rounds were lost.
    std::int64_t stamp = 0;      ///< When it was sent, in parts of a wall tick, by a clock that is never steered.
    std::int64_t snapshots = 0;  ///< How many the client has loaded. The ack means nothing until it has them all.
    Ack ticks;
};

struct ServerHeader {
    TickNumber tick = 0;  ///< The next to close.
    std::int64_t dropped = 0;
    /// How long before the wall tick of its stamp closed that the latest round arrived, in parts of a tick. Since the
    /// stamp is not steered, the client's steering cannot feed back into this, however long the round trip.
    std::optional<std::int64_t> slack;
    Ack inputs;
};

/// A loss of up to this many rounds is made good by the next, so both sides allow time for it.
inline constexpr std::int64_t covered_losses = 2;

void write_header(ByteWriter& writer, const ClientHeader& header);
void write_header(ByteWriter& writer, const ServerHeader& header);
[[nodiscard]] ClientHeader read_client_header(ByteReader& reader);
[[nodiscard]] ServerHeader read_server_header(ByteReader& reader);

}  // namespace detent::match
