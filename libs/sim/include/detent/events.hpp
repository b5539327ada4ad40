#pragma once

#include <detent/assert.hpp>
#include <detent/vetted/event_bytes.hpp>

#include <compare>
#include <cstdint>
#include <span>
#include <vector>

namespace detent {

/// What makes an event the same event after a rollback has moved it to another tick or changed its details.
/// The game picks all three, such as {shot, the shooter's seat, how many shots that seat has fired}.
struct EventKey {
    std::uint32_t kind = 0;
    std::uint32_t source = 0;
    std::uint32_t counter = 0;

    auto operator<=>(const EventKey&) const = default;
};

/// The game's Event, from the bytes that an EventLog holds for it.
template <class Event>
[[nodiscard]] Event event_from(std::span<const std::byte> payload) {
    DETENT_ASSERT(payload.size() == sizeof(Event), "this is not the game's Event type");
    return detail::from_object_bytes<Event>(payload.data());
}

/// The events that steps have emitted, in order. Clearing it keeps its memory.
class EventLog {
public:
    template <class Event>
    void add(EventKey key, const Event& event) {
        add_bytes(key, detail::object_bytes(event));
    }
    void add_bytes(EventKey key, std::span<const std::byte> payload);
    void clear();

    [[nodiscard]] std::span<const EventKey> keys() const { return keys_; }

    /// The bytes in memory of the event whose key is `keys()[index]`. They mean nothing on another machine.
    [[nodiscard]] std::span<const std::byte> payload(std::size_t index) const;

private:
    std::vector<EventKey> keys_;
    std::vector<std::byte> payloads_;
};

}  // namespace detent
