#include "transfer.hpp"

#include <utility>

namespace detent::match {

void TransferSender::queue(const ServerMessage& announcement, Blob blob) {
    // What was learnt of the link may be minutes old.
    if (items_.empty()) window_ = {};
    items_.push_back({announcement.index(), encode(announcement), std::move(blob)});
}

void TransferSender::pump(Transport& transport, PeerId peer, Time now, TransferBudget& budget) {
    const std::size_t room = window_.room(now, transport.stats(peer).reliable_backlog);
    std::size_t sent = 0;
    for (; !items_.empty() && sent < room && budget.messages > 0; --budget.messages) {
        const std::vector<std::byte> message = next_message(budget);
        if (message.empty()) break;
        transport.send(peer, Channel::reliable, message);
        sent += message.size();
        if (items_.front().blob->ends_at(items_.front().sent)) items_.pop_front();
    }
    window_.note_sent(now, sent);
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
