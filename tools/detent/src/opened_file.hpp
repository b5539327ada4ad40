#pragma once

#include "change_output.hpp"

#include <detent/desync_report.hpp>
#include <detent/files.hpp>
#include <detent/replay_reader.hpp>
#include <detent/snapshot_file.hpp>

#include <variant>

namespace detent::command {

using detail::Json;

/// A file of any of the three kinds.
struct OpenedFile {
    std::string path;
    FileKind kind;
    std::uint32_t version;
    std::uint64_t size;
    std::variant<ReplayReader, SnapshotFile, DesyncReport> content;

    [[nodiscard]] const FileHeader& header() const;
    [[nodiscard]] bool truncated() const;
    /// One of this file's states.
    [[nodiscard]] Value view(std::span<const std::byte> state) const {
        return *Value::view(header().game.state, state);
    }

    /// What every kind has, apart from the schemas and the setup.
    [[nodiscard]] Json summary_json() const;
};

[[nodiscard]] Result<OpenedFile> open_any_file(const std::string& path);

[[nodiscard]] std::string_view presence_name(Presence presence);

/// All of a report but its inputs and states.
[[nodiscard]] Json desync_json(const DesyncReport& report, const Diagnosis& diagnosis);
void print_desync(const DesyncReport& report, const Diagnosis& diagnosis);

}  // namespace detent::command
