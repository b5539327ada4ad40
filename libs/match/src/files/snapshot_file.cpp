#include <detent/snapshot_file.hpp>

#include "file_parts.hpp"

namespace detent {

Result<std::vector<std::byte>> write_snapshot_file(const FileHeader& header, std::uint32_t tick,
                                                   const AnyState& state) {
    const FileChunk chunk{ChunkTag::keyframe, tick, tick, state.save()};
    return files::write_whole(FileKind::snapshot, header, {&chunk, 1});
}

Result<SnapshotFile> read_snapshot_file(ContainerReader& file) {
    Result<FileHeader> header = files::read_header(file, FileKind::snapshot);
    if (!header) return header.error();
    SnapshotFile snapshot{std::move(*header), 0, std::nullopt};
    const Status read = files::for_each_chunk(file, [&](const ChunkPlace& chunk) {
        if (chunk.tag != ChunkTag::keyframe) return file.check(chunk);
        snapshot.tick = chunk.first_tick;
        return files::read_state(file, chunk, snapshot.header, snapshot.state.emplace());
    });
    if (!read) return read.error();
    snapshot.truncated = !file.finished();
    if (!snapshot.state && !snapshot.truncated) return Error{"the file is corrupt: it holds no state"};
    return snapshot;
}

}  // namespace detent
