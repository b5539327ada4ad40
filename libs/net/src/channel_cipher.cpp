#include "channel_cipher.hpp"

#include <sodium.h>

namespace detent::net {
namespace {
constexpr std::uint64_t first_unreliable_nonce = std::uint64_t{1} << 63;
}

std::uint64_t ReplayWindow::widen(std::uint16_t low_bits) const {
    return oldest() + static_cast<std::uint16_t>(low_bits - oldest());
}

bool ReplayWindow::is_fresh(std::uint64_t number) const {
    return number >= next_ || (number >= oldest() && !seen_[number % size]);
}

void ReplayWindow::mark(std::uint64_t number) {
    if (number >= next_ + size) {
        seen_.reset();
        next_ = number;
    }
    for (; next_ <= number; ++next_) seen_[next_ % size] = false;
    seen_[number % size] = true;
}

ChannelCipher::~ChannelCipher() { sodium_memzero(&keys_, sizeof keys_); }

void ChannelCipher::seal_reliable(std::span<const std::byte> plain, std::span<std::byte> sealed) {
    seal(keys_.send, reliable_sent_++, {}, plain, sealed);
}

void ChannelCipher::seal_unreliable(std::span<const std::byte> plain, std::span<std::byte> sealed) {
    const std::uint64_t number = unreliable_sent_++;
    sealed[0] = static_cast<std::byte>(number);
    sealed[1] = static_cast<std::byte>(number >> 8);
    seal(keys_.send, first_unreliable_nonce + number, {}, plain, sealed.subspan(2));
}

bool ChannelCipher::unseal_reliable(std::span<const std::byte> sealed, std::vector<std::byte>& plain) {
    if (!unseal(keys_.receive, reliable_received_, {}, sealed, plain)) return false;
    ++reliable_received_;
    return true;
}

bool ChannelCipher::unseal_unreliable(std::span<const std::byte> sealed, std::vector<std::byte>& plain) {
    if (sealed.size() < unreliable_overhead) return false;
    const int low_bits = std::to_integer<int>(sealed[0]) | std::to_integer<int>(sealed[1]) << 8;
    const std::uint64_t number = unreliable_received_.widen(static_cast<std::uint16_t>(low_bits));
    if (!unreliable_received_.is_fresh(number)) return false;
    if (!unseal(keys_.receive, first_unreliable_nonce + number, {}, sealed.subspan(2), plain)) return false;
    unreliable_received_.mark(number);
    return true;
}

}  // namespace detent::net
