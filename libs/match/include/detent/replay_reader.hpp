#pragma once

#include <detent/file_header.hpp>

namespace detent {

/// The next thing in a replay. Its spans last until the reader's next call.
struct ReplayEntry {
    enum class Kind : std::uint8_t { tick, keyframe, end };

    Kind kind = Kind::end;
    std::uint32_t tick = 0;              ///< How many ticks come before it, which is a tick's number.
    std::uint64_t hash = 0;              ///< Of the state after a tick, or of a keyframe.
    Seats seats{};                       ///< Of a tick. The input of a seat that is not occupied means nothing.
    std::span<const std::byte> state{};  ///< Of a keyframe. It fits the header's schema.
};

/// Reads an untrusted replay, one chunk in memory at a time, without the game's code.
class ReplayReader {
public:
    /// Reads only the file's two ends. Damage in between shows when next() reaches it.
    [[nodiscard]] static Result<ReplayReader> open(ContainerReader file);
    [[nodiscard]] static Result<ReplayReader> open(std::unique_ptr<ByteSource> source);

    [[nodiscard]] const FileHeader& header() const { return header_; }
    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    [[nodiscard]] std::uint32_t ticks() const { return last_.end_tick; }
    /// The file was cut, or its server was killed or is still running. All that comes before the cut can be read.
    [[nodiscard]] bool truncated() const { return last_.tag != ChunkTag::end; }

    /// The first entry is a keyframe. An error names the tick, and after one only seek() is of use.
    [[nodiscard]] Result<ReplayEntry> next();
    /// Makes the last keyframe at or before `tick` the next entry, by a binary search of the file.
    Status seek(std::uint32_t tick);

    /// Who had each seat as of the last tick read. Printable, and empty for nobody.
    [[nodiscard]] std::span<const std::string> names() const { return names_; }

private:
    ReplayReader(ContainerReader file, FileHeader header);

    Result<ReplayEntry> take_row();
    Result<ReplayEntry> read_keyframe();
    Status read_rows();
    Status read_names();
    Result<ChunkPlace> last_chunk_by(std::uint32_t tick);

    ContainerReader file_;
    FileHeader header_;
    std::uint32_t input_size_;
    std::uint64_t seed_ = 0;
    std::uint64_t body_ = 0;
    ChunkPlace last_;

    ChunkPlace chunk_;
    std::vector<std::byte> content_;
    std::size_t used_ = 0;
    std::uint32_t rows_left_ = 0;
    std::uint32_t tick_ = 0;
    std::optional<std::uint64_t> hash_;  ///< Of the state after `tick_` ticks. Empty until a keyframe is read.
    std::vector<Presence> presence_;
    std::vector<std::byte> inputs_;
    std::vector<std::string> names_;
};

}  // namespace detent
