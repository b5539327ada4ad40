#include <detent/report_folder.hpp>

#include <detent/files.hpp>

#include <fmt/core.h>
#include <fnmatch.h>

#include <algorithm>
#include <iostream>

namespace detent {
namespace {

namespace fs = std::filesystem;

constexpr const char* saved_report_pattern = "*-tick[0-9]*-20[0-9][0-9][01][0-9][0-3][0-9]-[0-2][0-9]*[0-9].desync";

void delete_old_reports(const fs::path& folder, const fs::path& newest, ReportLimits limits) {
    // Another client may be doing the same, so a file that has gone is no error.
    std::error_code ignored;
    std::vector<std::tuple<fs::file_time_type, fs::path, std::uint64_t>> reports;
    for (fs::directory_iterator entry(folder, ignored); entry != fs::directory_iterator(); entry.increment(ignored)) {
        if (fnmatch(saved_report_pattern, entry->path().filename().c_str(), 0) != 0) continue;
        const std::uint64_t size = entry->file_size(ignored);
        if (ignored) continue;
        reports.emplace_back(entry->path() == newest ? fs::file_time_type::max() : entry->last_write_time(ignored),
                             entry->path(), size);
    }
    std::ranges::sort(reports, std::greater());
    std::size_t files = 0;
    std::uint64_t bytes = 0;
    for (const auto& [time, path, size] : reports) {
        bytes += size;
        if ((++files > limits.files || bytes > limits.bytes) && path != newest) fs::remove(path, ignored);
    }
}

/// The path as one word of a command that can be pasted into a shell. It is printable.
std::string shell_word(const fs::path& path) {
    std::string text = (path.native().starts_with('-') ? "./" : "") + path.native();
    const auto is_plain = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '-' && c <= '9') || c == '_';
    };
    if (std::ranges::all_of(text, is_plain)) return text;
    const bool as_it_is = printable_path(text) == text;
    std::string word = as_it_is ? "'" : "$'";
    for (const char c : text) {
        if (!as_it_is && !is_plain(c)) {
            word += fmt::format("\\x{:02x}", static_cast<unsigned char>(c));
        } else {
            word += c == '\'' ? R"('\'')" : std::string(1, c);
        }
    }
    return word + "'";
}

std::string diff_hint(const fs::path& report) {
    const std::string command = "detent diff " + shell_word(report);
    // Quotes around the command would be confused with those around its path.
    return command.ends_with('\'') ? "see: " + command : "see '" + command + "'";
}

}  // namespace

Result<fs::path> save_desync_report(const fs::path& folder, const DesyncReport& report, ReportLimits limits) {
    const Result<std::vector<std::byte>> bytes = write_desync_report(report);
    if (!bytes) return bytes.error();
    const std::string name = report.header.game.name.substr(0, 64) + "-tick" + std::to_string(report.desync.tick);
    const Result<OutputFile> file = OutputFile::create_in(folder, name, ".desync");
    if (!file) return file.error();
    if (const Status written = file->append(*bytes); !written) {
        std::error_code ignored;
        fs::remove(file->path(), ignored);
        return written.error();
    }
    delete_old_reports(folder, file->path(), limits);
    return file->path();
}

std::function<void(const DesyncReport&)> report_saver(fs::path folder) {
    return [folder = std::move(folder)](const DesyncReport& report) {
        const Result<fs::path> path = save_desync_report(folder, report);
        std::cerr << "desync at tick " + std::to_string(report.desync.tick) + ": " +
                         (path ? diff_hint(*path) : path.error().message) + '\n';
    };
}

Option report_folder_option(Command command, std::string& folder) {
    const auto keep = [&folder](std::string_view text) -> Status {
        if (text.empty()) return Error{"the folder's name is empty"};
        folder = text;
        return {};
    };
    return command.parsed("--reports DIR", keep, "Where desync reports go (default " + folder + ")");
}

}  // namespace detent
