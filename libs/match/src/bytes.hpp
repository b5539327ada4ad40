#pragma once

#include "units.hpp"

#include <detent/assert.hpp>

#include <algorithm>
#include <array>

namespace detent::match {

/// Builds one datagram.
class ByteWriter {
public:
    void byte(std::uint64_t value) {
        DETENT_ASSERT(room() > 0, "a datagram overflowed");
        buffer_[size_++] = static_cast<std::byte>(value);
    }

    /// Seven bits a byte, the low ones first.
    void number(std::int64_t value) {
        auto rest = static_cast<std::uint64_t>(value);
        for (; rest >= 0x80; rest >>= 7) byte(rest | 0x80);
        byte(rest);
    }

    void bytes(Bytes values) {
        DETENT_ASSERT(values.size() <= room(), "a datagram overflowed");
        std::ranges::copy(values, buffer_.data() + size_);
        size_ += values.size();
    }

    [[nodiscard]] std::size_t room() const { return buffer_.size() - size_; }
    [[nodiscard]] Bytes written() const { return {buffer_.data(), size_}; }
    void clear() { size_ = 0; }

private:
    std::array<std::byte, max_payload> buffer_{};
    std::size_t size_ = 0;
};

/// Reads what ByteWriter wrote. After a failure it gives zeros, so a decoder need only ask ok() at its end.
class ByteReader {
public:
    explicit ByteReader(Bytes bytes) : rest_(bytes) {}

    [[nodiscard]] std::uint8_t byte() {
        const Bytes one = bytes(1);
        return one.empty() ? 0 : std::to_integer<std::uint8_t>(one[0]);
    }

    /// Below `max_counter`.
    [[nodiscard]] std::int64_t number() {
        std::int64_t value = 0;
        for (int shift = 0; shift < 49; shift += 7) {
            const std::int64_t next = byte();
            value |= (next & 0x7F) << shift;
            if (value >= max_counter) break;
            if (next < 0x80) return value;
        }
        fail();
        return 0;
    }

    [[nodiscard]] Bytes bytes(std::size_t count) {
        if (count > rest_.size()) {
            fail();
            return {};
        }
        const Bytes taken = rest_.first(count);
        rest_ = rest_.subspan(count);
        return taken;
    }

    void fail() {
        ok_ = false;
        rest_ = {};
    }

    [[nodiscard]] bool ok() const { return ok_; }
    [[nodiscard]] bool at_end() const { return rest_.empty(); }

private:
    Bytes rest_;
    bool ok_ = true;
};

}  // namespace detent::match
