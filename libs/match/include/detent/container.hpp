#pragma once

// The envelope of replays, snapshots and desync reports: a preamble, then checksummed zstd chunks.
// docs/formats.md gives the bytes. Released files must open in every later version.

#include <detent/byte_source.hpp>
#include <detent/fields.hpp>

struct ZSTD_CCtx_s;  // NOLINT(readability-identifier-naming): zstd's name.
struct ZSTD_DCtx_s;  // NOLINT(readability-identifier-naming): likewise.

namespace detent {

enum class FileKind : std::uint8_t { replay, snapshot, desync_report };

/// "replay", "snapshot" or "desync report".
[[nodiscard]] std::string_view describe(FileKind kind);

/// The version that this build writes, and the newest that it reads.
inline constexpr std::uint32_t format_version = 1;

/// The most bytes in one chunk, and so in a setup or a state.
inline constexpr std::uint32_t max_chunk_size = 256U << 20;

/// Four ASCII letters, the first in the low byte.
[[nodiscard]] constexpr std::uint32_t four_letters(std::string_view text) {
    std::uint32_t tag = 0;
    for (std::size_t i = 0; i < 4; ++i) tag |= static_cast<std::uint32_t>(text[i]) << 8 * i;
    return tag;
}

/// Past the chunks that a file of its kind must start with, a reader skips one whose tag it does not know.
enum class ChunkTag : std::uint32_t {
    header = four_letters("HEAD"),
    setup = four_letters("SETP"),
    seed = four_letters("SEED"),
    keyframe = four_letters("KEYF"),
    ticks = four_letters("TICK"),
    names = four_letters("NAME"),
    desync = four_letters("DSNC"),
    client_result = four_letters("CLNT"),
    server_result = four_letters("SRVR"),
    agreed_state = four_letters("AGRD"),
    server_later = four_letters("LATE"),
    server_later_rerun = four_letters("LRUN"),
    end = four_letters("DONE"),
};

/// A chunk before compression.
struct FileChunk {
    ChunkTag tag = ChunkTag::end;
    std::uint32_t first_tick = 0;
    std::uint32_t end_tick = 0;  ///< One past the last. Equal to `first_tick` in a chunk that holds no ticks.
    std::vector<std::byte> bytes{};
};

struct ChunkHeader {
    static constexpr std::uint32_t size_in_file = 48;

    std::uint32_t marker = four_letters("CHNK");
    ChunkTag tag = ChunkTag::end;
    std::uint32_t first_tick = 0;
    std::uint32_t end_tick = 0;
    std::uint32_t stored_size = 0;
    std::uint32_t size = 0;
    std::uint64_t keyframe = 0;  ///< The offset of the latest keyframe up to and including this chunk, or 0.
    std::uint64_t stored_hash = 0;
    DETENT_FIELDS(ChunkHeader, marker, tag, first_tick, end_tick, stored_size, size, keyframe, stored_hash)
};

/// A sound chunk header, and where it is.
struct ChunkPlace : ChunkHeader {
    std::uint64_t offset = 0;

    [[nodiscard]] std::uint64_t end() const { return offset + size_in_file + stored_size; }
    /// An error that names this place.
    [[nodiscard]] Error corrupt(std::string_view cause) const;
};

/// Turns chunks into a file's bytes, in order.
class ContainerWriter {
public:
    explicit ContainerWriter(FileKind kind);

    /// Appends to `out` the bytes that follow those already given. Fails for a chunk that is too large.
    Status append(const FileChunk& chunk, std::vector<std::byte>& out);

private:
    FileKind kind_;
    std::shared_ptr<ZSTD_CCtx_s> zstd_;
    std::uint64_t offset_ = 0;
    std::uint64_t keyframe_ = 0;
};

/// Reads the chunks of an untrusted file.
class ContainerReader {
public:
    /// Fails for a foreign or newer file.
    [[nodiscard]] static Result<ContainerReader> open(std::unique_ptr<ByteSource> source);

    [[nodiscard]] FileKind kind() const { return kind_; }
    [[nodiscard]] std::uint32_t version() const { return version_; }
    [[nodiscard]] std::uint64_t size() const { return source_->size(); }

    /// Moves past the next chunk. Empty at the end, or where the file is cut short or turns to zeros for good.
    [[nodiscard]] Result<std::optional<ChunkPlace>> next();
    /// Whether next() has given the chunk that closes a file.
    [[nodiscard]] bool finished() const { return finished_; }
    /// The offset of the next chunk.
    [[nodiscard]] std::uint64_t position() const { return position_; }
    void move_to(std::uint64_t offset);

    /// Replaces `bytes` with a chunk's content, unless that is corrupt or over `limit`.
    Status read(const ChunkPlace& chunk, std::uint32_t limit, std::vector<std::byte>& bytes);
    /// Only compares its checksum.
    Status check(const ChunkPlace& chunk);

    /// The first whole chunk that starts in [from, to), and the last one in the file. They search for its header,
    /// so they need not start at one, and they pass over damage.
    [[nodiscard]] Result<std::optional<ChunkPlace>> find_first(std::uint64_t from, std::uint64_t to);
    [[nodiscard]] Result<std::optional<ChunkPlace>> find_last();

private:
    ContainerReader(std::unique_ptr<ByteSource> source, FileKind kind, std::uint32_t version);

    Status drop_zero_tail();

    std::unique_ptr<ByteSource> source_;
    FileKind kind_;
    std::uint32_t version_;
    std::shared_ptr<ZSTD_DCtx_s> zstd_;
    std::vector<std::byte> stored_;
    std::uint64_t position_;
    std::uint64_t end_;  ///< The size, less any tail of zeros.
    bool finished_ = false;
};

}  // namespace detent
