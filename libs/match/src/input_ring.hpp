#pragma once

#include "units.hpp"

#include <algorithm>

namespace detent::match {

/// Flat inputs by a rising number. A newer one takes the slot of a much older one.
class InputRing {
public:
    InputRing(std::size_t input_size, std::int64_t least_count)
        : input_size_(input_size),
          index_(least_count),
          numbers_(index_.size(), none),
          inputs_(index_.size() * input_size) {}

    /// Returns the stored copy.
    std::span<std::byte> put(std::int64_t number, Bytes input) {
        numbers_[index_(number)] = number;
        std::ranges::copy(input, at(number).begin());
        return at(number);
    }

    [[nodiscard]] bool has(std::int64_t number) const { return numbers_[index_(number)] == number; }
    [[nodiscard]] std::span<std::byte> at(std::int64_t number) { return slice(inputs_, index_(number), input_size_); }
    [[nodiscard]] Bytes at(std::int64_t number) const { return slice(inputs_, index_(number), input_size_); }
    void clear() { std::ranges::fill(numbers_, none); }

private:
    static constexpr std::int64_t none = -1;

    std::size_t input_size_;
    RingIndex index_;
    std::vector<std::int64_t> numbers_;
    std::vector<std::byte> inputs_;
};

}  // namespace detent::match
