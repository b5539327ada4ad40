#pragma once

#include "units.hpp"

#include <detent/link_conditions.hpp>
#include <detent/rng.hpp>

#include <algorithm>
#include <array>
#include <deque>

namespace detent::match {

[[nodiscard]] inline bool happens(double share, Rng& rng) { return share > 0 && rng.next() * 0x1p-32 < share; }

/// How long one datagram takes one way, if it is not lost.
[[nodiscard]] inline Time draw_delay(const LinkConditions& link, Rng& rng) {
    constexpr Time longest_detour = std::chrono::milliseconds(50);
    Time delay = link.round_trip / 2;
    if (link.jitter > Time{}) delay += Time(rng.between(-link.jitter.count(), link.jitter.count()));
    if (happens(link.reordering, rng)) delay += Time(rng.below(longest_detour.count()));
    return std::max(delay, Time{});
}

/// Messages that wait until they are due. Those due together keep their order. Its memory is used again.
template <class Label>
class DelayLine {
public:
    struct Parcel {
        Label label{};
        std::size_t size = 0;
        std::array<std::byte, max_payload> data{};

        [[nodiscard]] Bytes bytes() const { return {data.data(), size}; }
    };

    void push(Time due, const Label& label, Bytes bytes) {
        DETENT_ASSERT(bytes.size() <= max_payload, "a message is larger than max_payload");
        if (free_.empty()) grow();
        Parcel* parcel = free_.back();
        free_.pop_back();
        parcel->label = label;
        parcel->size = bytes.size();
        std::ranges::copy(bytes, parcel->data.begin());
        waiting_.push_back({due, pushed_++, parcel});
        std::ranges::push_heap(waiting_, later);
    }

    /// Null if none is due. Otherwise valid until the next call.
    [[nodiscard]] const Parcel* pop(Time now) {
        if (lent_ != nullptr) free_.push_back(lent_);
        lent_ = nullptr;
        if (waiting_.empty() || waiting_.front().due > now) return nullptr;
        std::ranges::pop_heap(waiting_, later);
        lent_ = waiting_.back().parcel;
        waiting_.pop_back();
        return lent_;
    }

private:
    struct Entry {
        Time due;
        std::uint64_t order;
        Parcel* parcel;
    };

    static bool later(const Entry& a, const Entry& b) { return a.due != b.due ? a.due > b.due : a.order > b.order; }

    void grow() {
        const std::size_t count = std::max<std::size_t>(2 * parcels_.size(), 16);
        free_.reserve(count);
        waiting_.reserve(count);
        while (parcels_.size() < count) free_.push_back(&parcels_.emplace_back());
    }

    std::deque<Parcel> parcels_;
    std::vector<Parcel*> free_;
    std::vector<Entry> waiting_;
    Parcel* lent_ = nullptr;
    std::uint64_t pushed_ = 0;
};

}  // namespace detent::match
