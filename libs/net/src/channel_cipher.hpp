#pragma once

#include "noise.hpp"

#include <bitset>

namespace detent::net {

/// Accepts each number once, and none that is `size` or more behind the highest so far.
class ReplayWindow {
public:
    static constexpr std::uint64_t size = 1024;

    /// The only number with these low bits that is neither too old to accept nor more than 2^16 past that.
    [[nodiscard]] std::uint64_t widen(std::uint16_t low_bits) const;
    [[nodiscard]] bool is_fresh(std::uint64_t number) const;
    void mark(std::uint64_t number);

private:
    [[nodiscard]] std::uint64_t oldest() const { return next_ > size ? next_ - size : 0; }

    std::uint64_t next_ = 0;  ///< One past the highest.
    std::bitset<size> seen_;
};

/// A session's keys and nonces. Each channel counts in a range of its own, because ENet acknowledges a reliable
/// message before it is decrypted: were it refused for falling behind the other channel, it would be lost for good.
class ChannelCipher {
public:
    /// A reliable message carries no nonce, since only the next one will do.
    static constexpr std::size_t reliable_overhead = tag_size;
    /// An unreliable one starts with the low 16 bits of its nonce.
    static constexpr std::size_t unreliable_overhead = 2 + tag_size;

    explicit ChannelCipher(const SessionKeys& keys) : keys_(keys) {}
    // A copy would use the same nonces again.
    ChannelCipher(const ChannelCipher&) = delete;
    ChannelCipher& operator=(const ChannelCipher&) = delete;
    ~ChannelCipher();

    /// `sealed` is longer than `plain` by the channel's overhead.
    void seal_reliable(std::span<const std::byte> plain, std::span<std::byte> sealed);
    void seal_unreliable(std::span<const std::byte> plain, std::span<std::byte> sealed);

    /// A refusal changes nothing but `plain`.
    [[nodiscard]] bool unseal_reliable(std::span<const std::byte> sealed, std::vector<std::byte>& plain);
    [[nodiscard]] bool unseal_unreliable(std::span<const std::byte> sealed, std::vector<std::byte>& plain);

private:
    SessionKeys keys_;
    std::uint64_t reliable_sent_ = 0;
    std::uint64_t reliable_received_ = 0;
    std::uint64_t unreliable_sent_ = 0;
    ReplayWindow unreliable_received_;
};

}  // namespace detent::net
