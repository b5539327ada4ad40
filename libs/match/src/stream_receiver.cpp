#include "stream_receiver.hpp"

#include <utility>

namespace detent::match {

void ReceiveWindow::restart(std::int64_t number) {
    arrived_.reset();
    base_ = end_ = number;
}

bool ReceiveWindow::accept(std::int64_t number) {
    if (number < base_ || number >= base_ + stream_window || arrived_[bit(number)]) return false;
    arrived_[bit(number)] = true;
    end_ = std::max(end_, number + 1);
    return true;
}

bool ReceiveWindow::advance() {
    if (!arrived_[bit(base_)]) return false;
    arrived_[bit(base_++)] = false;
    return true;
}

Ack ReceiveWindow::ack() const {
    const auto count = static_cast<std::size_t>(end_ - base_);
    Ack ack{.base = base_, .mask_size = (count + 7) / 8};
    for (std::size_t offset = 0; offset < count; ++offset) {
        if (arrived_[bit(base_ + static_cast<std::int64_t>(offset))])
            ack.mask[offset / 8] |= std::byte{1} << offset % 8;
    }
    return ack;
}

RecordReceiver::RecordReceiver(std::size_t max_record_size)
    : pieces_(max_record_size, stream_window), record_(max_record_size) {}

void RecordReceiver::restart(std::int64_t number) {
    window_.restart(number);
    size_ = 0;
    whole_ = false;
}

void RecordReceiver::accept(const Piece& piece) {
    if (piece.bytes.size() > pieces_.piece_size()) {
        broken_ = true;
    } else if (window_.accept(piece.number)) {
        pieces_.put(piece);
    }
}

bool RecordReceiver::ready() {
    while (!whole_ && !broken_ && window_.advance()) {
        const Piece piece = pieces_.at(window_.base() - 1);
        broken_ = piece.bytes.size() > record_.size() - size_;
        if (broken_) break;
        std::ranges::copy(piece.bytes, record_.data() + size_);
        size_ += piece.bytes.size();
        whole_ = piece.ends_record;
    }
    return whole_;
}

bool RecordReceiver::has_more() const {
    for (std::int64_t number = window_.base(); window_.has(number); ++number) {
        if (pieces_.at(number).ends_record) return true;
    }
    return false;
}

Bytes RecordReceiver::take() {
    whole_ = false;
    return std::span(record_).first(std::exchange(size_, 0));
}

}  // namespace detent::match
