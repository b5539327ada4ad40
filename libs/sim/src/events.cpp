#include <detent/events.hpp>

namespace detent {

void EventLog::add_bytes(EventKey key, std::span<const std::byte> payload) {
    DETENT_ASSERT(payloads_.size() == keys_.size() * payload.size(), "one log holds one type of event");
    keys_.push_back(key);
    payloads_.insert(payloads_.end(), payload.begin(), payload.end());
}

void EventLog::clear() {
    keys_.clear();
    payloads_.clear();
}

std::span<const std::byte> EventLog::payload(std::size_t index) const {
    DETENT_ASSERT(index < keys_.size(), "no such event");
    const std::size_t size = payloads_.size() / keys_.size();
    return std::span(payloads_).subspan(index * size, size);
}

}  // namespace detent
