#pragma once

#include "pieces.hpp"

#include <bitset>

namespace detent::match {

/// Which pieces have arrived.
class ReceiveWindow {
public:
    void restart(std::int64_t number);

    /// Notes the piece. False if it is a repeat, or outside the window.
    [[nodiscard]] bool accept(std::int64_t number);

    [[nodiscard]] std::int64_t base() const { return base_; }
    [[nodiscard]] bool has(std::int64_t number) const { return number < end_ && arrived_[bit(number)]; }
    /// Moves past base(), if that piece has arrived.
    bool advance();

    [[nodiscard]] Ack ack() const;

private:
    [[nodiscard]] static std::size_t bit(std::int64_t number) {
        return static_cast<std::size_t>(number) % stream_window;
    }

    std::bitset<stream_window> arrived_;
    std::int64_t base_ = 0;
    std::int64_t end_ = 0;
};

/// Puts pieces back in order and joins them into records.
class RecordReceiver {
public:
    explicit RecordReceiver(std::size_t max_record_size);

    void restart(std::int64_t number);
    void accept(const Piece& piece);

    /// Whether the next record is whole.
    [[nodiscard]] bool ready();
    /// Only when ready(): whether the record after it is whole too.
    [[nodiscard]] bool has_more() const;
    /// Only when ready(). Valid until that is next called.
    [[nodiscard]] Bytes take();

    /// The sender has sent a piece or a record that is too large.
    [[nodiscard]] bool broken() const { return broken_; }
    [[nodiscard]] Ack ack() const { return window_.ack(); }

private:
    ReceiveWindow window_;
    PieceRing pieces_;
    std::vector<std::byte> record_;
    std::size_t size_ = 0;
    bool whole_ = false;
    bool broken_ = false;
};

}  // namespace detent::match
