#pragma once

#include "units.hpp"

#include <detent/assert.hpp>

namespace detent::match {

[[nodiscard]] constexpr std::uint64_t low_bits(std::uint64_t value, int count) {
    return count >= 64 ? value : value & ((std::uint64_t{1} << count) - 1);
}

/// Packs fields of 0 to 64 bits, the low bit first, into a buffer that must be large enough.
class BitWriter {
public:
    explicit BitWriter(std::span<std::byte> buffer) : buffer_(buffer) {}

    void write(std::uint64_t value, int count) {
        if (count > 32) {
            put(value, 32);
            put(value >> 32, count - 32);
        } else {
            put(value, count);
        }
    }

    /// Returns `value`, for writing a flag and branching on it.
    bool flag(bool value) {
        put(value ? 1 : 0, 1);
        return value;
    }

    /// Pads the last byte with zeros.
    [[nodiscard]] Bytes finish() {
        if (held_ > 0) put(0, 8 - held_);
        return buffer_.first(size_);
    }

private:
    void put(std::uint64_t value, int count) {
        bits_ |= low_bits(value, count) << held_;
        for (held_ += count; held_ >= 8; held_ -= 8, bits_ >>= 8) {
            DETENT_ASSERT(size_ < buffer_.size(), "a record overflowed");
            buffer_[size_++] = static_cast<std::byte>(bits_);
        }
    }

    std::span<std::byte> buffer_;
    std::size_t size_ = 0;
    std::uint64_t bits_ = 0;
    int held_ = 0;
};

/// Reads what BitWriter wrote. Past the end it gives zeros, and finished() is then false.
class BitReader {
public:
    explicit BitReader(Bytes bytes) : bytes_(bytes) {}

    [[nodiscard]] std::uint64_t read(int count) {
        if (count <= 32) return take(count);
        const std::uint64_t low = take(32);
        return low | take(count - 32) << 32;
    }

    [[nodiscard]] bool flag() { return take(1) != 0; }

    /// Whether everything was read, and no more.
    [[nodiscard]] bool finished() const { return next_ - static_cast<std::size_t>(held_ / 8) == bytes_.size(); }

private:
    std::uint64_t take(int count) {
        if (held_ < count) refill();
        const std::uint64_t value = bits_ & ((std::uint64_t{1} << count) - 1);
        bits_ >>= count;
        held_ -= count;
        return value;
    }

    void refill() {
        for (int i = 0; i < 4; ++i, ++next_, held_ += 8) {
            if (next_ < bytes_.size()) bits_ |= std::to_integer<std::uint64_t>(bytes_[next_]) << held_;
        }
    }

    Bytes bytes_;
    std::size_t next_ = 0;
    std::uint64_t bits_ = 0;
    int held_ = 0;
};

}  // namespace detent::match
