#pragma once

#include "input_ring.hpp"
#include "input_rules.hpp"

#include <array>

namespace detent::match {

/// One seat's inputs that fire a Once, by serial number. The server fires them from its queue, and the client predicts
/// that from its own, by the same rule.
class OnceQueue {
public:
    static constexpr std::int64_t capacity = 256;

    explicit OnceQueue(const InputRules& rules) : rules_(rules), inputs_(rules.size(), capacity) {}

    /// It is not to fire before `tick`.
    void put(std::int64_t serial, TickNumber tick, Bytes input) {
        inputs_.put(serial, input);
        schedule(serial, tick);
    }
    void schedule(std::int64_t serial, TickNumber tick) { ticks_[serial % capacity] = tick; }
    [[nodiscard]] std::span<std::byte> at(std::int64_t serial) { return inputs_.at(serial); }
    void clear() { inputs_.clear(); }

    /// Adds to `input` all that `tick` can take, in order from `serial`, and returns the first serial that must wait:
    /// it has not arrived, is not due, or needs a field that is taken.
    [[nodiscard]] std::int64_t fire(std::int64_t serial, TickNumber tick, std::span<std::byte> input) const {
        while (inputs_.has(serial) && ticks_[serial % capacity] <= tick &&
               rules_.merge_once(inputs_.at(serial), input)) {
            ++serial;
        }
        return serial;
    }

private:
    const InputRules& rules_;
    InputRing inputs_;
    std::array<TickNumber, capacity> ticks_{};
};

}  // namespace detent::match
