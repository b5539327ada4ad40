#pragma once

#include <detent/command_line.hpp>
#include <detent/desync_report.hpp>

#include <filesystem>
#include <functional>

namespace detent {

inline constexpr std::string_view default_report_folder = "desyncs";

struct ReportLimits {
    std::size_t files = 100;
    std::uint64_t bytes = std::uint64_t{256} << 20;
};

/// Writes the report to a new file in `folder`, and gives its path. Then it deletes the oldest reports there, until
/// they are within the limits or only the new one is left. A report that was renamed is never deleted.
/// A failure leaves the folder's files as they were.
[[nodiscard]] Result<std::filesystem::path> save_desync_report(const std::filesystem::path& folder,
                                                               const DesyncReport& report, ReportLimits limits = {});

/// For `MatchClientOptions::on_report`: saves each report, and says on standard error where it is, or why it is not.
[[nodiscard]] std::function<void(const DesyncReport&)> report_saver(
    std::filesystem::path folder = default_report_folder);

/// Declares `--reports DIR`.
Option report_folder_option(Command command, std::string& folder);

}  // namespace detent
