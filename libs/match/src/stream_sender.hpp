#pragma once

#include "pieces.hpp"

namespace detent::match {

/// Decides which pieces go to one receiver. Each goes out in three rounds running, so that most losses cost a tick
/// and not a round trip. After that it is sent again only once the receiver has one from a later round without it.
class StreamSender {
public:
    /// Forgets everything, and continues from piece `number`.
    void restart(std::int64_t number);

    /// False if the receiver claims a piece that was never offered.
    [[nodiscard]] bool acknowledge(const Ack& ack);

    /// The first piece that the receiver may still need.
    [[nodiscard]] std::int64_t base() const { return base_; }

    /// Chooses what to send in this round. `log` must still hold base().
    void begin_round(const PieceLog& log);

    /// Appends what fits of it to a datagram. True if some is left for another.
    bool fill(const PieceLog& log, ByteWriter& datagram);

private:
    static constexpr std::uint8_t first_copies = 3;
    static constexpr std::uint8_t repair_copies = 2;

    struct Slot {
        std::int64_t first_round = 0;  ///< Zero until it is sent.
        std::int64_t last_round = 0;
        std::uint8_t copies_left = first_copies;
        bool received = false;
    };

    [[nodiscard]] Slot& slot(std::int64_t number) { return slots_[static_cast<std::size_t>(number) % slots_.size()]; }
    void mark_received(std::int64_t number);
    void probe(const PieceLog& log);

    std::array<Slot, stream_window> slots_{};
    std::int64_t base_ = 0;
    std::int64_t end_ = 0;
    std::int64_t cursor_ = 0;
    std::int64_t round_ = 0;
    std::int64_t delivered_round_ = 0;  ///< Something sent in this round or later has arrived.
};

}  // namespace detent::match
