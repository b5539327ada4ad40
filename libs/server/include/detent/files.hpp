#pragma once

// Replays, snapshots and desync reports on a disk. An error's message has the path in it, printable.

#include <detent/byte_source.hpp>

#include <filesystem>

namespace detent {

/// Only a regular file will do, since readers seek.
[[nodiscard]] Result<std::unique_ptr<ByteSource>> open_file(const std::filesystem::path& path);

[[nodiscard]] std::string printable_path(const std::filesystem::path& path);
/// The error, after the path of the file that it is about.
[[nodiscard]] Error in_file(const std::filesystem::path& path, const Error& error);

/// Writes a file beside `path`, or beside what it links to, and then renames it. A failure leaves what was there.
Status replace_file(const std::filesystem::path& path, std::span<const std::byte> bytes);

/// A file that is only ever appended to. Copies share it, and the last one closes it.
class OutputFile {
public:
    /// Refuses a file that already holds something. A device will do, or a named pipe that has a reader within 2 s.
    [[nodiscard]] static Result<OutputFile> create(const std::filesystem::path& path);
    /// A file that did not exist, in `folder`, which is made if need be: NAME-YYYYMMDD-HHMMSS[-N]EXTENSION, in UTC.
    [[nodiscard]] static Result<OutputFile> create_in(const std::filesystem::path& folder, std::string_view name,
                                                      std::string_view extension);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    Status append(std::span<const std::byte> bytes) const;

private:
    OutputFile(int descriptor, std::filesystem::path path);

    std::shared_ptr<const int> descriptor_;
    std::filesystem::path path_;
};

}  // namespace detent
