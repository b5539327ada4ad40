#pragma once

// Sends something large over the reliable channel: a message that announces its size, and then compressed chunks.

#include "messages.hpp"
#include "packed_bytes.hpp"
#include "send_window.hpp"

#include <algorithm>

namespace detent::match {

/// Clients that join together share one.
using Blob = std::shared_ptr<PackedBytes>;

[[nodiscard]] inline Blob make_blob(std::vector<std::byte> bytes) {
    return std::make_shared<PackedBytes>(std::move(bytes));
}

/// What is left of the work that one round may do for downloads.
struct TransferBudget {
    int messages = 128;  ///< A usual socket's buffer holds not many more.
    std::int64_t bytes_to_pack = 1 << 20;
};

class TransferSender {
public:
    void queue(const ServerMessage& announcement, Blob blob);

    /// Sends what the link has room for, and takes that off the budget.
    void pump(Transport& transport, PeerId peer, Time now, TransferBudget& budget);

    [[nodiscard]] bool empty() const { return items_.empty(); }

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

    /// Empty if the budget has run out.
    [[nodiscard]] std::vector<std::byte> next_message(TransferBudget& budget);

    std::deque<Item> items_;
    SendWindow window_;
};

class TransferReceiver {
public:
    /// Memory grows with what arrives, not with what is announced.
    Status begin(std::uint64_t size, std::size_t limit);
    Status add(const Chunk& chunk);

    [[nodiscard]] bool complete() const { return download_ && download_->complete(); }
    /// Only when complete().
    [[nodiscard]] std::vector<std::byte> take();
    /// From 0 to 1. Empty between downloads.
    [[nodiscard]] std::optional<float> progress() const;

private:
    std::optional<Unpacker> download_;
};

}  // namespace detent::match
