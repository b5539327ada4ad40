#include "event_tracker.hpp"

#include <algorithm>
#include <limits>

namespace detent::match {
namespace {

// A busier game grows these once, to its own peak.
constexpr std::size_t usual_event_count = 1024;

}  // namespace

EventTracker::EventTracker(std::size_t payload_size, TickNumber grace) : payload_size_(payload_size), grace_(grace) {
    pending_.reserve(usual_event_count);
    payloads_.reserve(usual_event_count * payload_size);
    free_slots_.reserve(usual_event_count);
    reports_.reserve(usual_event_count);
    report_payloads_.reserve(usual_event_count * payload_size);
}

void EventTracker::begin_frame() {
    reports_.clear();
    report_payloads_.clear();
}

std::vector<EventTracker::Pending>::iterator EventTracker::place_of(EventKey key) {
    return std::ranges::lower_bound(pending_, key, {}, &Pending::key);
}

std::size_t EventTracker::store(Bytes payload) {
    if (free_slots_.empty()) {
        free_slots_.push_back(payloads_.size() / payload_size_);
        payloads_.resize(payloads_.size() + payload_size_);
    }
    const std::size_t slot = free_slots_.back();
    free_slots_.pop_back();
    std::ranges::copy(payload, slice(payloads_, slot, payload_size_).begin());
    return slot;
}

void EventTracker::predicted(TickNumber tick, const EventLog& log) {
    for (std::size_t i = 0; i < log.keys().size(); ++i) {
        const EventKey key = log.keys()[i];
        if (const auto place = place_of(key); place != pending_.end() && place->key == key) {
            place->tick = tick;
        } else {
            pending_.insert(place, {key, tick, store(log.payload(i))});
            report(EventStatus::predicted, key, tick, log.payload(i));
        }
    }
}

void EventTracker::confirmed(TickNumber tick, const EventLog& log) {
    for (std::size_t i = 0; i < log.keys().size(); ++i) {
        const EventKey key = log.keys()[i];
        if (const auto place = place_of(key); place != pending_.end() && place->key == key) {
            free_slots_.push_back(place->slot);
            pending_.erase(place);
        } else {
            report(EventStatus::predicted, key, tick, log.payload(i));
        }
        report(EventStatus::confirmed, key, tick, log.payload(i));
    }
}

void EventTracker::cancel_overdue(TickNumber confirmed) { cancel_before(confirmed - grace_); }

void EventTracker::cancel_all() { cancel_before(std::numeric_limits<TickNumber>::max()); }

void EventTracker::cancel_before(TickNumber tick) {
    std::erase_if(pending_, [&](const Pending& event) {
        if (event.tick >= tick) return false;
        report(EventStatus::cancelled, event.key, event.tick, slice(payloads_, event.slot, payload_size_));
        free_slots_.push_back(event.slot);
        return true;
    });
}

void EventTracker::report(EventStatus status, EventKey key, TickNumber tick, Bytes payload) {
    reports_.push_back({status, key, static_cast<std::uint32_t>(tick), {}});
    report_payloads_.insert(report_payloads_.end(), payload.begin(), payload.end());
}

// The payloads may have moved while the frame was adding to them.
void EventTracker::end_frame() {
    for (std::size_t i = 0; i < reports_.size(); ++i) reports_[i].payload = slice(report_payloads_, i, payload_size_);
}

}  // namespace detent::match
