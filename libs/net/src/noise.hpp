#pragma once

// Noise_NKpsk0_25519_ChaChaPoly_SHA256, revision 34 of the Noise specification:
//     <- s
//     ...
//     -> psk, e, es
//     <- e, ee

#include <detent/invite.hpp>

#include <optional>
#include <vector>

namespace detent::net {

inline constexpr std::size_t tag_size = 16;

[[nodiscard]] Key public_key(const Key& private_key);

/// Writes `plain.size() + tag_size` bytes. A key and nonce must never seal two different messages.
void seal(const Key& key, std::uint64_t nonce, std::span<const std::byte> associated, std::span<const std::byte> plain,
          std::span<std::byte> sealed);

/// Whether `sealed` is genuine. If so, `plain` is its content.
[[nodiscard]] bool unseal(const Key& key, std::uint64_t nonce, std::span<const std::byte> associated,
                          std::span<const std::byte> sealed, std::vector<std::byte>& plain);

struct SessionKeys {
    Key send{};
    Key receive{};
};

/// One side of one handshake. The client writes and then reads; the server reads and then writes.
/// After a failure it is of no further use.
class Handshake {
public:
    using Bytes = std::vector<std::byte>;

    /// `ephemeral` is a private key, random and never used again.
    [[nodiscard]] static Handshake client(std::span<const std::byte> prologue, const Key& server_key, const Key& secret,
                                          const Key& ephemeral);
    [[nodiscard]] static Handshake server(std::span<const std::byte> prologue, const Key& private_key,
                                          const Key& secret, const Key& ephemeral);
    Handshake(const Handshake&) = default;
    Handshake& operator=(const Handshake&) = default;
    ~Handshake();

    /// This side's message. Fails if the other side's key is one of the few that would make the secret known.
    [[nodiscard]] std::optional<Bytes> write(std::span<const std::byte> payload);
    /// The payload of the other side's message, if it is genuine.
    [[nodiscard]] std::optional<Bytes> read(std::span<const std::byte> message);

    /// After both messages.
    [[nodiscard]] SessionKeys split() const;
    [[nodiscard]] const Key& transcript_hash() const { return hash_; }

private:
    Handshake(bool is_client, std::span<const std::byte> prologue, const Key& server_key, const Key& secret,
              const Key& ephemeral);

    void mix_hash(std::span<const std::byte> data);
    void mix_key(std::span<const std::byte> material);
    void mix_ephemeral(const Key& key);
    [[nodiscard]] bool mix_agreement(const Key& private_key, const Key& their_key);

    bool is_client_;
    Key ephemeral_;
    Key static_private_{};  ///< The server's.
    Key their_key_{};       ///< What this side's ephemeral key agrees with when it writes.
    Key chaining_key_{};
    Key hash_{};
    Key key_{};
};

}  // namespace detent::net
