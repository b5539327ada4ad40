#pragma once

// Sends something large over the reliable channel: a message that announces its size, and then chunks.

#include "messages.hpp"

#include <algorithm>
#include <deque>
#include <memory>
#include <utility>

namespace detent::match {

/// Clients that join together share one.
using Blob = std::shared_ptr<const std::vector<std::byte>>;

/// A peer with this much unacknowledged is sent no more until it has caught up.
inline constexpr std::size_t max_reliable_backlog = 64 * 1024;

class TransferSender {
public:
    void queue(const ServerMessage& announcement, Blob blob);

    /// Sends what the peer has room for, up to `budget` messages, and takes them off the budget.
    void pump(Transport& transport, PeerId peer, int& budget);

    /// Whether one that such a message announces is still to be sent, in whole or in part.
    template <class Announcement>
    [[nodiscard]] bool holds() const {
        return std::ranges::count(items_, ServerMessage(Announcement{}).index(), &Item::kind) > 0;
    }

private:
    struct Item {
        std::size_t kind;
        std::vector<std::byte> announcement;  ///< Empty once it is sent.
        Blob blob;
        std::size_t sent = 0;
    };

    std::deque<Item> items_;
};

class TransferReceiver {
public:
    /// Memory grows with what arrives, not with what is announced.
    Status begin(std::uint64_t size, std::size_t limit);
    Status add(const Chunk& chunk);

    [[nodiscard]] bool complete() const { return size_ == bytes_.size(); }
    /// Only when complete().
    [[nodiscard]] std::vector<std::byte> take();
    /// From 0 to 1. Empty between downloads.
    [[nodiscard]] std::optional<float> progress() const;

private:
    std::optional<std::size_t> size_;
    std::vector<std::byte> bytes_;
};

}  // namespace detent::match
