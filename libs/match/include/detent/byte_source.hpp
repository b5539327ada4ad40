#pragma once

#include <detent/result.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace detent {

/// A file's bytes, wherever they are kept. `open_file()` in the server library gives one for a path.
class ByteSource {
public:
    ByteSource() = default;
    ByteSource(const ByteSource&) = delete;
    ByteSource& operator=(const ByteSource&) = delete;
    virtual ~ByteSource() = default;

    /// It never changes, even if the file is still being written.
    [[nodiscard]] virtual std::uint64_t size() const = 0;
    /// Fills `bytes` from `offset`. The range is within size().
    virtual Status read(std::uint64_t offset, std::span<std::byte> bytes) = 0;
};

[[nodiscard]] std::unique_ptr<ByteSource> memory_source(std::vector<std::byte> bytes);

}  // namespace detent
