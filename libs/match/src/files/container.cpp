#include <detent/container.hpp>

#include <detent/hash.hpp>
#include <detent/save.hpp>

#include <zstd.h>

#include <algorithm>
#include <cstring>

namespace detent {
namespace {

struct Preamble {
    static constexpr std::uint32_t size_in_file = 16;

    // As in PNG, these bytes show a file that was sent as text.
    std::array<std::uint8_t, 8> magic{0x89, 'D', 'T', 'N', '\r', '\n', 0x1A, '\n'};
    std::uint32_t kind = 0;
    std::uint32_t version = format_version;
    DETENT_FIELDS(Preamble, magic, kind, version)
};

constexpr std::array kind_letters{four_letters("RPLY"), four_letters("SNAP"), four_letters("DSNC")};
constexpr std::uint32_t header_size = ChunkHeader::size_in_file;
/// zstd's densest block makes 128 KiB of four bytes.
constexpr std::uint64_t max_expansion = 32768;
constexpr std::size_t search_block = 4096;
/// A sound file ends in two zeros, so a flipped bit there must not pass for a power cut.
constexpr std::uint64_t shortest_zero_tail = 8;

/// Level -1 leaves out Huffman coding. Ticks are mostly hashes, so for them it is much of the work and gains little.
int compression_level(ChunkTag tag) { return tag == ChunkTag::ticks ? -1 : 1; }

/// The offset counts, so that a chunk that was moved, or that is only some other chunk's content, is not sound.
std::uint64_t header_checksum(const ChunkHeader& header, std::uint64_t offset) {
    return hash(std::pair(header, offset));
}

std::optional<ChunkPlace> sound_header(std::span<const std::byte> bytes, std::uint64_t offset) {
    const auto [header, checksum] = *load<std::pair<ChunkHeader, std::uint64_t>>(bytes.first(header_size));
    if (header.marker != ChunkHeader{}.marker || checksum != header_checksum(header, offset)) return std::nullopt;
    return ChunkPlace{header, offset};
}

bool has_converted_line_endings(std::span<const std::byte> preamble) {
    std::string text(detail::bytes_as_text(preamble.data(), preamble.size()));
    std::erase(text, '\r');
    return text.starts_with("\211DTN\n\x1A\n");
}

Result<std::uint64_t> start_of_last_zeros(ByteSource& source) {
    std::array<std::byte, search_block> buffer{};
    for (std::uint64_t to = source.size(); to > 0;) {
        const std::span block = std::span(buffer).first(std::min<std::uint64_t>(to, search_block));
        if (const Status read = source.read(to - block.size(), block); !read) return read.error();
        for (auto byte = block.rbegin(); byte != block.rend(); ++byte, --to) {
            if (*byte != std::byte{}) return to;
        }
    }
    return std::uint64_t{0};
}

/// The chunks that start in [from, to), which is at most one block, and are whole by `end`.
Result<std::vector<ChunkPlace>> chunks_in_block(ByteSource& source, std::uint64_t from, std::uint64_t to,
                                                std::uint64_t end) {
    std::array<std::byte, search_block + header_size> buffer{};
    const std::span block = std::span(buffer).first(std::min(to - 1 + header_size, end) - from);
    if (const Status read = source.read(from, block); !read) return read.error();
    const std::string_view text = detail::bytes_as_text(block.data(), block.size());
    std::vector<ChunkPlace> found;
    for (std::size_t at = text.find("CHNK"); at < text.size() && text.size() - at >= header_size;
         at = text.find("CHNK", at + 1)) {
        const std::optional<ChunkPlace> chunk = sound_header(block.subspan(at), from + at);
        if (chunk && chunk->end() <= end) found.push_back(*chunk);
    }
    return found;
}

}  // namespace

std::string_view describe(FileKind kind) {
    return std::array{"replay", "snapshot", "desync report"}[static_cast<std::size_t>(kind)];
}

Error ChunkPlace::corrupt(std::string_view cause) const {
    return {"the file is corrupt at byte " + std::to_string(offset) + ": " + std::string(cause)};
}

ContainerWriter::ContainerWriter(FileKind kind) : kind_(kind), zstd_(ZSTD_createCCtx(), ZSTD_freeCCtx) {
    DETENT_ASSERT(zstd_, "out of memory");
}

Status ContainerWriter::append(const FileChunk& chunk, std::vector<std::byte>& out) {
    if (chunk.bytes.size() > max_chunk_size) return Error{"a setup or a state is over the limit of 256 MiB"};
    if (offset_ == 0) {
        const std::vector<std::byte> preamble = save(Preamble{.kind = kind_letters[static_cast<std::size_t>(kind_)]});
        out.insert(out.end(), preamble.begin(), preamble.end());
        offset_ = preamble.size();
    }
    const std::size_t start = out.size() + header_size;
    out.resize(start + ZSTD_compressBound(chunk.bytes.size()));
    const std::size_t stored = ZSTD_compressCCtx(zstd_.get(), &out[start], out.size() - start, chunk.bytes.data(),
                                                 chunk.bytes.size(), compression_level(chunk.tag));
    if (ZSTD_isError(stored) != 0) return Error{std::string("compression failed: ") + ZSTD_getErrorName(stored)};
    out.resize(start + stored);

    if (chunk.tag == ChunkTag::keyframe) keyframe_ = offset_;
    const ChunkHeader header{.tag = chunk.tag,
                             .first_tick = chunk.first_tick,
                             .end_tick = chunk.end_tick,
                             .stored_size = static_cast<std::uint32_t>(stored),
                             .size = static_cast<std::uint32_t>(chunk.bytes.size()),
                             .keyframe = keyframe_,
                             .stored_hash = hash_bytes(std::span(out).subspan(start))};
    std::ranges::copy(save(std::pair(header, header_checksum(header, offset_))), &out[start - header_size]);
    offset_ += header_size + stored;
    return {};
}

ContainerReader::ContainerReader(std::unique_ptr<ByteSource> source, FileKind kind, std::uint32_t version)
    : source_(std::move(source)),
      kind_(kind),
      version_(version),
      zstd_(ZSTD_createDCtx(), ZSTD_freeDCtx),
      position_(Preamble::size_in_file),
      end_(source_->size()) {
    DETENT_ASSERT(zstd_, "out of memory");
}

Result<ContainerReader> ContainerReader::open(std::unique_ptr<ByteSource> source) {
    if (source->size() == 0) return Error{"the file is empty"};
    // A shorter file is read over a valid preamble, which tells a cut one from a foreign one.
    std::vector<std::byte> bytes = save(Preamble{});
    const Status read = source->read(0, std::span(bytes).first(std::min<std::uint64_t>(bytes.size(), source->size())));
    if (!read) return read.error();
    const Preamble preamble = *load<Preamble>(bytes);
    if (preamble.magic != Preamble{}.magic) {
        return Error{has_converted_line_endings(bytes)
                         ? "the file is corrupt: its line endings were converted, as if it were text. Copy it again as "
                           "binary, and in Git mark it 'binary' in .gitattributes"
                         : "this is not a Detent replay, snapshot or desync report"};
    }
    if (source->size() < bytes.size()) return Error{"the file is truncated inside its header"};
    if (preamble.version > format_version) {
        return Error{"the file has format version " + std::to_string(preamble.version) +
                     ", and this build reads up to " + std::to_string(format_version) + ": use a newer Detent"};
    }
    if (preamble.version == 0) return Error{"the file is corrupt at byte 12: there is no format version 0"};
    const auto* const kind = std::ranges::find(kind_letters, preamble.kind);
    if (kind == kind_letters.end())
        return Error{"the file is corrupt at byte 8, or is of a kind that needs a newer Detent"};
    ContainerReader reader(std::move(source), static_cast<FileKind>(kind - kind_letters.begin()), preamble.version);
    if (const Status dropped = reader.drop_zero_tail(); !dropped) return dropped.error();
    return reader;
}

/// After a power cut, a file may have grown without its last bytes reaching the disk.
Status ContainerReader::drop_zero_tail() {
    const Result<std::uint64_t> zeros = start_of_last_zeros(*source_);
    if (!zeros) return zeros.error();
    if (size() - *zeros < shortest_zero_tail) return {};
    const Result<std::optional<ChunkPlace>> last = find_last();
    if (!last) return last.error();
    // The first few zeros may be the last chunk's own.
    const bool whole = *last && check(**last);
    if (!whole || (*last)->tag != ChunkTag::end) end_ = std::max(*zeros, whole ? (*last)->end() : position_);
    return {};
}

Result<std::optional<ChunkPlace>> ContainerReader::next() {
    const ChunkPlace here{{}, position_};
    if (finished_ && position_ < size()) return here.corrupt("there are bytes after its end");
    if (end_ - position_ < header_size) return std::optional<ChunkPlace>();
    std::array<std::byte, header_size> bytes{};
    if (const Status read = source_->read(position_, bytes); !read) return read.error();
    const std::optional<ChunkPlace> chunk = sound_header(bytes, position_);
    if (!chunk) return here.corrupt("a chunk's header fails its checksum");
    if (chunk->end() > end_) return std::optional<ChunkPlace>();
    position_ = chunk->end();
    finished_ = chunk->tag == ChunkTag::end;
    return chunk;
}

void ContainerReader::move_to(std::uint64_t offset) {
    position_ = std::min(offset, end_);
    finished_ = false;
}

Status ContainerReader::check(const ChunkPlace& chunk) {
    if (chunk.size > max_chunk_size || chunk.stored_size > ZSTD_compressBound(chunk.size) ||
        chunk.size > chunk.stored_size * max_expansion) {
        return chunk.corrupt("a chunk declares an impossible size");
    }
    stored_.resize(chunk.stored_size);
    if (Status read = source_->read(chunk.offset + header_size, stored_); !read) return read;
    if (hash_bytes(stored_) != chunk.stored_hash) return chunk.corrupt("a chunk fails its checksum");
    return {};
}

Status ContainerReader::read(const ChunkPlace& chunk, std::uint32_t limit, std::vector<std::byte>& bytes) {
    if (chunk.size > limit) {
        return chunk.corrupt("a chunk declares " + std::to_string(chunk.size) + " bytes, and the limit is " +
                             std::to_string(limit));
    }
    if (Status sound = check(chunk); !sound) return sound;
    if (ZSTD_getFrameContentSize(stored_.data(), stored_.size()) != chunk.size) {
        return chunk.corrupt("a chunk is not of the size that it declares");
    }
    bytes.resize(chunk.size);
    if (ZSTD_decompressDCtx(zstd_.get(), bytes.data(), bytes.size(), stored_.data(), stored_.size()) != bytes.size()) {
        return chunk.corrupt("a chunk does not decompress");
    }
    return {};
}

Result<std::optional<ChunkPlace>> ContainerReader::find_first(std::uint64_t from, std::uint64_t to) {
    for (to = std::min(to, end_); from < to; from += search_block) {
        const auto chunks = chunks_in_block(*source_, from, std::min(from + search_block, to), end_);
        if (!chunks) return chunks.error();
        if (!chunks->empty()) return std::optional(chunks->front());
    }
    return std::optional<ChunkPlace>();
}

Result<std::optional<ChunkPlace>> ContainerReader::find_last() {
    for (std::uint64_t to = end_; to > 0;) {
        const std::uint64_t from = to - std::min<std::uint64_t>(to, search_block);
        const auto chunks = chunks_in_block(*source_, from, to, end_);
        if (!chunks) return chunks.error();
        if (!chunks->empty()) return std::optional(chunks->back());
        to = from;
    }
    return std::optional<ChunkPlace>();
}

}  // namespace detent
