#include "transfer.hpp"

namespace detent::match {

void TransferSender::queue(const ServerMessage& announcement, Blob blob) {
    items_.push_back({announcement.index(), encode(announcement), std::move(blob)});
}

void TransferSender::pump(Transport& transport, PeerId peer, int& budget) {
    for (; !items_.empty() && budget > 0 && transport.stats(peer).reliable_backlog < max_reliable_backlog; --budget) {
        Item& item = items_.front();
        if (item.announcement.empty()) {
            Chunk chunk;
            while (item.sent < item.blob->size() && chunk.bytes.push_back((*item.blob)[item.sent])) ++item.sent;
            transport.send(peer, Channel::reliable, encode(chunk));
        } else {
            transport.send(peer, Channel::reliable, item.announcement);
            item.announcement.clear();
        }
        if (item.sent == item.blob->size()) items_.pop_front();
    }
}

Status TransferReceiver::begin(std::uint64_t size, std::size_t limit) {
    if (size_) return Error{"a download that starts inside another"};
    if (size > limit) {
        return Error{"a download of " + std::to_string(size) + " bytes, and the limit is " + std::to_string(limit)};
    }
    size_ = static_cast<std::size_t>(size);
    return {};
}

Status TransferReceiver::add(const Chunk& chunk) {
    if (!size_ || chunk.bytes.size() > *size_ - bytes_.size()) return Error{"more data than it announced"};
    bytes_.insert(bytes_.end(), chunk.bytes.begin(), chunk.bytes.end());
    return {};
}

std::vector<std::byte> TransferReceiver::take() {
    size_.reset();
    return std::exchange(bytes_, {});
}

std::optional<float> TransferReceiver::progress() const {
    if (size_.value_or(0) == 0) return std::nullopt;
    return static_cast<float>(bytes_.size()) / static_cast<float>(*size_);
}

}  // namespace detent::match
