#include <detent/report_folder.hpp>

#include <detent/files.hpp>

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

}  // namespace

Result<fs::path> save_desync_report(const fs::path& folder, const DesyncReport& report, ReportLimits limits) {
    const Result<std::vector<std::byte>> bytes = write_desync_report(report);
    if (!bytes) return bytes.error();
    const std::string name = report.header.game.name.substr(0, 64) + "-tick" + std::to_string(report.desync.tick);
    const Result<OutputFile> file = OutputFile::create_in(folder, name, ".desync");
    if (!file) return file.error();
    const Status written = file->append(*bytes);
    delete_old_reports(folder, file->path(), limits);
    if (!written) return written.error();
    return file->path();
}

std::function<void(const DesyncReport&)> report_saver(fs::path folder) {
    return [folder = std::move(folder)](const DesyncReport& report) {
        const Result<fs::path> path = save_desync_report(folder, report);
        std::cerr << "desync at tick " + std::to_string(report.desync.tick) + ": " +
                         (path ? "see 'detent diff " + printable_path(*path) + "'" : path.error().message) + '\n';
    };
}

}  // namespace detent
