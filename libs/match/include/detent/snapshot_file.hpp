#pragma once

#include <detent/file_header.hpp>

namespace detent {

/// One state of a match, with all that is needed to read it or to continue from it.
struct SnapshotFile {
    FileHeader header;
    std::uint32_t tick = 0;                       ///< How many ticks have run.
    std::optional<std::vector<std::byte>> state;  ///< Canonical bytes. Only a truncated file lacks them.
    bool truncated = false;
};

[[nodiscard]] Result<std::vector<std::byte>> write_snapshot_file(const FileHeader& header, std::uint32_t tick,
                                                                 const AnyState& state);
[[nodiscard]] Result<SnapshotFile> read_snapshot_file(ContainerReader& file);

}  // namespace detent
