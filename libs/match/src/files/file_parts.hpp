#pragma once

// What the three kinds of file share, above the container.

#include <detent/file_header.hpp>
#include <detent/save.hpp>

namespace detent::files {

/// For a chunk that holds neither a setup nor a state. Loading one takes a few times its size in memory.
inline constexpr std::uint32_t max_small_chunk_size = 2U << 20;

[[nodiscard]] std::vector<FileChunk> header_chunks(const FileHeader& header);
/// Fails unless the file is of this kind.
[[nodiscard]] Result<FileHeader> read_header(ContainerReader& file, FileKind kind);

/// The next chunk, which must be there and have this tag.
[[nodiscard]] Result<ChunkPlace> require_chunk(ContainerReader& file, ChunkTag tag);

/// Calls `visit`, which returns a Status, for each remaining chunk until one fails.
template <class Visit>
Status for_each_chunk(ContainerReader& file, Visit visit) {
    while (true) {
        const Result<std::optional<ChunkPlace>> chunk = file.next();
        if (!chunk) return chunk.error();
        if (!*chunk) return {};
        if (Status visited = visit(**chunk); !visited) return visited;
    }
}

/// Reads a chunk that holds a state, and checks it against its schema.
Status read_state(ContainerReader& file, const ChunkPlace& chunk, const FileHeader& header,
                  std::vector<std::byte>& state);

/// Reads a chunk that holds the canonical bytes of a T.
template <class T>
Status read_record(ContainerReader& file, const ChunkPlace& chunk, T& value) {
    std::vector<std::byte> bytes;
    if (Status read = file.read(chunk, max_small_chunk_size, bytes); !read) return read;
    if (const Status loaded = load_into(value, bytes); !loaded) return chunk.corrupt(loaded.error().message);
    return {};
}

/// A whole file: the header, the chunks and the end.
[[nodiscard]] Result<std::vector<std::byte>> write_whole(FileKind kind, const FileHeader& header,
                                                         std::span<const FileChunk> body);

}  // namespace detent::files
