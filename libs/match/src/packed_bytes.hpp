#pragma once

// What a download is on the wire: a zstd frame for each 128 KiB of it.

#include "units.hpp"

#include <detent/result.hpp>

#include <memory>

struct ZSTD_DCtx_s;  // NOLINT(readability-identifier-naming): zstd's name.

namespace detent::match {

/// Bytes to send. They are compressed a part at a time, as they are first needed, so that no one tick pays for all.
class PackedBytes {
public:
    explicit PackedBytes(std::vector<std::byte> plain) : size_(plain.size()), plain_(std::move(plain)) {}

    /// Before compression.
    [[nodiscard]] std::size_t size() const { return size_; }

    /// The `count` bytes from `offset` on, or the last few. Empty if that would take more than `budget` bytes of
    /// compressing, which it takes off the budget. Valid until the next call.
    [[nodiscard]] Bytes read(std::size_t offset, std::size_t count, std::int64_t& budget);
    [[nodiscard]] bool ends_at(std::size_t offset) const { return done_ == size_ && offset == packed_.size(); }

private:
    void pack_next_part();

    std::size_t size_;
    std::size_t done_ = 0;
    std::vector<std::byte> plain_;
    std::vector<std::byte> packed_;
};

/// Turns what a PackedBytes gave, in order and cut anywhere, back into its bytes.
class Unpacker {
public:
    explicit Unpacker(std::size_t size);

    /// Memory grows with what has been unpacked, and never past `size`.
    Status add(Bytes packed);

    [[nodiscard]] bool complete() const { return bytes_.size() == size_; }
    /// From 0 to 1.
    [[nodiscard]] float progress() const;
    [[nodiscard]] std::vector<std::byte> take() && { return std::move(bytes_); }

private:
    std::size_t size_;
    std::shared_ptr<ZSTD_DCtx_s> zstd_;
    std::vector<std::byte> bytes_;
};

}  // namespace detent::match
