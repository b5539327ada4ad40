#pragma once

// The reliable channel. A message is a byte for its place in one of the two variants, and then its canonical bytes.
// Hello and Goodbye keep their places, and Hello its first field, so that any two versions can tell that they differ.

#include "units.hpp"

#include <detent/fingerprint.hpp>
#include <detent/fixed_string.hpp>
#include <detent/player.hpp>

#include <variant>

namespace detent::match {

inline constexpr std::uint8_t protocol_version = 2;

using Name = FixedString<max_name_size>;

struct Hello {
    std::uint8_t protocol = protocol_version;
    Fingerprint fingerprint;
    Name name;
    bool spectate = false;
    std::optional<ResumeToken> token;
    DETENT_FIELDS(Hello, protocol, fingerprint, name, spectate, token)
};

/// Also asks for a snapshot.
struct Desynced {
    std::uint32_t tick = 0;
    bool wants_evidence = false;
    DETENT_FIELDS(Desynced, tick, wants_evidence)
};

struct Leave {
    DETENT_FIELDS(Leave)
};

using ClientMessage = std::variant<Hello, Desynced, Leave>;

/// The transport's own reason is a bare number, and need not be authenticated.
struct Goodbye {
    Reason reason = Reason::lost;
    FixedString<256> text;
    DETENT_FIELDS(Goodbye, reason, text)
};

/// The setup follows, in chunks.
struct Welcome {
    std::optional<std::uint16_t> seat;
    ResumeToken token{};
    std::int64_t wall_tick = 0;
    std::uint32_t input_hold = 0;  ///< In ticks.
    std::uint64_t size = 0;
    DETENT_FIELDS(Welcome, seat, token, wall_tick, input_hold, size)
};

/// A snapshot follows, in chunks.
struct SnapshotStart {
    TickNumber tick = 0;           ///< The next to run on it.
    std::int64_t first_piece = 0;  ///< Of that tick's record.
    std::int64_t onces_fired = 0;  ///< Of this client's.
    std::uint64_t size = 0;
    DETENT_FIELDS(SnapshotStart, tick, first_piece, onces_fired, size)
};

/// The Evidence that the client asked for follows, in chunks.
struct EvidenceStart {
    std::uint64_t size = 0;
    DETENT_FIELDS(EvidenceStart, size)
};

/// The next of a download's packed bytes. The size that was announced is before packing.
struct Chunk {
    static constexpr std::size_t capacity = max_payload - 5;

    [[nodiscard]] static Chunk of(Bytes bytes);

    FixedVector<std::byte, capacity> bytes;
    DETENT_FIELDS(Chunk, bytes)
};

struct PlayerChanged {
    std::uint16_t seat = 0;
    Player::Status status = Player::Status::vacant;
    Name name;
    DETENT_FIELDS(PlayerChanged, seat, status, name)
};

using ServerMessage = std::variant<Goodbye, Welcome, SnapshotStart, Chunk, PlayerChanged, EvidenceStart>;

[[nodiscard]] std::vector<std::byte> encode(const ClientMessage& message);
[[nodiscard]] std::vector<std::byte> encode(const ServerMessage& message);

/// A Hello of another version comes back with only its `protocol` filled in.
[[nodiscard]] Result<ClientMessage> decode_client_message(Bytes bytes);
[[nodiscard]] Result<ServerMessage> decode_server_message(Bytes bytes);

}  // namespace detent::match
