#include "transfer.hpp"

#include <utility>

namespace detent::match {

void TransferSender::queue(const ServerMessage& announcement, Blob blob) {
    // What was learnt of the link may be minutes old.
    if (items_.empty()) window_ = SendWindow(rounds_per_second_);
    items_.push_back({announcement.index(), encode(announcement), std::move(blob)});
}

bool TransferSender::send_next(TransferBudget& budget) {
    if (items_.empty() || !window_.has_room() || budget.messages == 0) return false;
    const std::vector<std::byte> message = next_message(budget);
    if (message.empty()) return false;
    transport_.send(peer_, Channel::reliable, message);
    window_.note_sent(message.size());
    --budget.messages;
    if (items_.front().blob->ends_at(items_.front().sent)) items_.pop_front();
    return true;
}

std::vector<std::byte> TransferSender::next_message(TransferBudget& budget) {
    Item& item = items_.front();
    if (!item.announcement.empty()) return std::exchange(item.announcement, {});
    const Bytes bytes = item.blob->read(item.sent, Chunk::capacity, budget.bytes_to_pack);
    item.sent += bytes.size();
    return bytes.empty() ? std::vector<std::byte>() : encode(Chunk::of(bytes));
}

Status TransferReceiver::begin(std::uint64_t size, std::size_t limit) {
    if (download_) return Error{"a download that starts inside another"};
    if (size > limit) {
        return Error{"a download of " + std::to_string(size) + " bytes, and the limit is " + std::to_string(limit)};
    }
    download_.emplace(static_cast<std::size_t>(size));
    return {};
}

Status TransferReceiver::add(const Chunk& chunk) {
    if (!download_) return Error{"more data than it announced"};
    return download_->add(chunk.bytes);
}

std::vector<std::byte> TransferReceiver::take() { return (*std::exchange(download_, std::nullopt)).take(); }

std::optional<float> TransferReceiver::progress() const {
    return download_ ? std::optional(download_->progress()) : std::nullopt;
}

}  // namespace detent::match
