#pragma once

#include <detent/detail/less.hpp>
#include <detent/fixed_vector.hpp>

namespace detent {

/// A queue of at most N values that gives the least first, as a path search or a timer wants it. Equal values leave in
/// the order that they came. `Before` is a comparison with no state.
template <class T, std::uint32_t N, class Before = detail::Less>
class PriorityQueue {
public:
    using value_type = T;

    PriorityQueue() {
    }  // NOLINT(modernize-use-equals-default): a defaulted one would let `PriorityQueue{}` clear it all.

    [[nodiscard]] static constexpr std::uint32_t capacity() { return N; }
    [[nodiscard]] std::uint32_t size() const { return heap_.size(); }
    [[nodiscard]] bool empty() const { return heap_.empty(); }
    [[nodiscard]] bool full() const { return heap_.full(); }

    /// False if the queue is full.
    [[nodiscard]] bool push(T value) {
        if (!heap_.push_back({std::move(value), arrivals_})) return false;
        ++arrivals_;
        rise(size() - 1, std::move(heap_.back()));
        return true;
    }

    /// These two need a queue that is not empty.
    [[nodiscard]] const T& top() const { return heap_.front().value; }
    T pop() {
        T least = std::move(heap_.front().value);
        Entry last = std::move(heap_.back());
        heap_.pop_back();
        if (empty()) return least;
        // The last entry nearly always belongs near the bottom, so taking the gap there first saves comparisons.
        Entry* heap = heap_.data();
        std::uint32_t gap = 0;
        const std::uint32_t count = size();
        for (std::uint32_t child = 1; child < count; child = 2 * gap + 1) {
            if (child + 1 < count) child += static_cast<std::uint32_t>(leaves_before(heap[child + 1], heap[child]));
            heap[gap] = std::move(heap[child]);
            gap = child;
        }
        rise(gap, std::move(last));
        return least;
    }

    void clear() {
        heap_.clear();
        arrivals_ = 0;
    }

private:
    static_assert(N <= 0x7FFFFFFEU);
    static_assert(std::is_empty_v<Before>, "a comparison's own data would not be saved: put it in the values");

    struct Entry {
        T value;
        std::uint64_t arrival = 0;
        DETENT_FIELDS(Entry, value, arrival)
    };

    static bool leaves_before(const Entry& a, const Entry& b) {
        // Both comparisons always run, because a branch between them could not be predicted.
        const int lead = static_cast<int>(Before{}(a.value, b.value)) - static_cast<int>(Before{}(b.value, a.value));
        return lead + static_cast<int>(a.arrival < b.arrival) > 0;
    }

    void rise(std::uint32_t gap, Entry entry) {
        Entry* heap = heap_.data();
        while (gap > 0 && leaves_before(entry, heap[(gap - 1) / 2])) {
            heap[gap] = std::move(heap[(gap - 1) / 2]);
            gap = (gap - 1) / 2;
        }
        heap[gap] = std::move(entry);
    }

    [[nodiscard]] const char* detent_loaded() const {
        for (std::uint32_t i = 0; i < size(); ++i) {
            if (heap_[i].arrival >= arrivals_) return "a queue's entry has not arrived yet";
            if (i > 0 && !leaves_before(heap_[(i - 1) / 2], heap_[i])) return "a queue's entries are out of order";
        }
        return nullptr;
    }

    FixedVector<Entry, N> heap_;
    std::uint64_t arrivals_ = 0;
    DETENT_FIELDS(PriorityQueue, heap_, arrivals_)
};

}  // namespace detent
