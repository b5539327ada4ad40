#include "stream_sender.hpp"

namespace detent::match {

void StreamSender::restart(std::int64_t number) { base_ = end_ = cursor_ = number; }

void StreamSender::mark_received(std::int64_t number) {
    Slot& piece = slot(number);
    piece.received = true;
    piece.copies_left = 0;
    delivered_round_ = std::max(delivered_round_, piece.first_round);
}

bool StreamSender::acknowledge(const Ack& ack) {
    if (ack.base > end_) return false;
    while (base_ < ack.base) mark_received(base_++);
    for (std::size_t offset = 0; offset < 8 * ack.mask_size; ++offset) {
        if (!ack.marks(offset)) continue;
        const std::int64_t number = ack.base + static_cast<std::int64_t>(offset);
        if (number >= end_) return false;
        if (number >= base_) mark_received(number);
    }
    return true;
}

void StreamSender::begin_round(const PieceLog& log) {
    ++round_;
    cursor_ = base_;
    while (end_ < std::min(log.end(), base_ + stream_window)) slot(end_++) = {};
    bool idle = true;
    for (std::int64_t number = base_; number < end_; ++number) {
        Slot& piece = slot(number);
        if (piece.received) continue;
        if (piece.copies_left == 0 && piece.last_round < delivered_round_) piece.copies_left = repair_copies;
        idle = idle && piece.copies_left == 0;
    }
    if (idle) probe(log);
}

// With nothing new going out, no later piece will ever reveal a loss. So repeat a datagram's worth of the oldest.
void StreamSender::probe(const PieceLog& log) {
    std::size_t size = 0;
    std::size_t count = 0;
    for (std::int64_t number = base_; number < end_ && count < max_pieces_per_datagram; ++number) {
        if (slot(number).received) continue;
        size += log.at(number).bytes.size();
        if (size > max_piece_size) break;
        slot(number).copies_left = 1;
        ++count;
    }
}

bool StreamSender::fill(const PieceLog& log, ByteWriter& datagram) {
    PieceWriter writer(datagram);
    for (; cursor_ < end_; ++cursor_) {
        Slot& piece = slot(cursor_);
        if (piece.copies_left == 0) continue;
        if (!writer.add(log.at(cursor_))) return true;
        --piece.copies_left;
        piece.last_round = round_;
        if (piece.first_round == 0) piece.first_round = round_;
    }
    return false;
}

}  // namespace detent::match
