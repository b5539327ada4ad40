#pragma once

#include "units.hpp"

#include <detent/any_match_client.hpp>

namespace detent::match {

/// Turns the events of ticks that run many times into one report of each, and one verdict.
class EventTracker {
public:
    /// An event that no longer happens is cancelled once `grace` ticks after it are confirmed. Until then a rollback
    /// may only have moved it.
    EventTracker(std::size_t payload_size, TickNumber grace);

    /// Forgets the reports so far.
    void begin_frame();
    void predicted(TickNumber tick, const EventLog& log);
    void confirmed(TickNumber tick, const EventLog& log);
    /// Call it only while the prediction is up to date with the `confirmed` ticks.
    void cancel_overdue(TickNumber confirmed);
    void cancel_all();
    void end_frame();

    [[nodiscard]] std::span<const AnyEvent> reports() const { return reports_; }

private:
    struct Pending {
        EventKey key;
        TickNumber tick;
        std::size_t slot;  ///< In `payloads_`.
    };

    [[nodiscard]] std::vector<Pending>::iterator place_of(EventKey key);
    [[nodiscard]] std::size_t store(Bytes payload);
    void cancel_before(TickNumber tick);
    void report(EventStatus status, EventKey key, TickNumber tick, Bytes payload);

    std::size_t payload_size_;
    TickNumber grace_;
    std::vector<Pending> pending_;  ///< By key.
    std::vector<std::byte> payloads_;
    std::vector<std::size_t> free_slots_;
    std::vector<AnyEvent> reports_;
    std::vector<std::byte> report_payloads_;
};

}  // namespace detent::match
