#pragma once

// Vetted for its block, which is left uninitialised and read only as far as it has been written.

#include <detent/vetted/packing.hpp>

#include <span>

namespace detent::detail {

/// Gathers small pieces into a block, because both hashing and appending are slow on small pieces.
class Sink {
public:
    static constexpr std::size_t block_size = 8192;

    Sink(const Sink&) = delete;
    Sink& operator=(const Sink&) = delete;

    [[nodiscard]] std::size_t room() const { return block_size - used_; }

    /// Space that the caller must fill. `size` is at most block_size.
    std::byte* claim(std::size_t size) {
        if (size > room()) flush();
        return block_.data() + std::exchange(used_, used_ + size);
    }

    void write(const std::byte* bytes, std::size_t size) {
        if (size <= worth_copying) {
            copy_bytes(claim(size), bytes, size);
        } else {
            flush();
            consume({bytes, size});
        }
    }

    void flush() {
        if (used_ != 0) consume(pending());
        used_ = 0;
    }

protected:
    Sink() {}  // NOLINT(modernize-use-equals-default): a defaulted one would let `Sink{}` clear the block.
    ~Sink() = default;

    [[nodiscard]] std::span<const std::byte> pending() const { return {block_.data(), used_}; }
    virtual void consume(std::span<const std::byte> bytes) = 0;

private:
    static constexpr std::size_t worth_copying = 1024;

    std::size_t used_ = 0;
    alignas(64) std::array<std::byte, block_size> block_;
};

/// Computes XXH3-64 of what it is given.
class HashSink final : public Sink {
public:
    HashSink() {}  // NOLINT(modernize-use-equals-default): as for Sink.

    [[nodiscard]] std::uint64_t finish();

private:
    void consume(std::span<const std::byte> bytes) override;

    bool streaming_ = false;
    alignas(64) std::array<std::byte, 640> stream_;  ///< An XXH3_state_t, so that games need not parse xxhash.h.
};

class VectorSink final : public Sink {
public:
    explicit VectorSink(std::vector<std::byte>& out) : out_(out) {}

private:
    void consume(std::span<const std::byte> bytes) override;

    std::vector<std::byte>& out_;
};

}  // namespace detent::detail
