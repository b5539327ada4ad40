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
    /// A faster game gets no more in a second. A slower one gets no more in a round, which has to fit a client's
    /// socket.
    explicit TransferBudget(int rounds_per_second)
        : messages(128 * 60 / std::max(rounds_per_second, 60)), bytes_to_pack(messages * std::int64_t{8192}) {}

    int messages;
    std::int64_t bytes_to_pack;
};

class TransferSender {
public:
    /// Keeps a reference to `transport`.
    TransferSender(Transport& transport, PeerId peer, int rounds_per_second)
        : transport_(transport), peer_(peer), rounds_per_second_(rounds_per_second), window_(rounds_per_second) {}

    void queue(const ServerMessage& announcement, Blob blob);

    /// Call it once a round while this is not empty(), before send_next().
    void begin_round(Time now) { window_.begin_round(now, transport_.stats(peer_).reliable_backlog); }
    /// Sends one message, and takes it off the budget. False if there is none, or no room for it in this round.
    bool send_next(TransferBudget& budget);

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

    Transport& transport_;
    PeerId peer_;
    int rounds_per_second_;
    std::deque<Item> items_;
    SendWindow window_;
};

class TransferReceiver {
public:
    /// Memory grows with what has been unpacked, not with what is announced.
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
