#pragma once

// How comparisons are printed, by a game's tool and by the `detent` command.

#include "json_output.hpp"

#include <detent/command_line.hpp>
#include <detent/desync_report.hpp>
#include <detent/field_changes.hpp>
#include <detent/file_header.hpp>
#include <detent/hash.hpp>
#include <detent/player.hpp>

namespace detent::detail {

/// The options of every command that compares.
struct ChangeOutput {
    bool json = false;
    bool all = false;

    void declare(Command command) {
        command.flag("--all", all, "List every field that differs, however long its list");
        command.flag("--json", json, "Print the result as JSON");
    }
    [[nodiscard]] ChangeLimits limits() const { return all ? ChangeLimits::none() : ChangeLimits{}; }
};

template <class T>
Json or_null(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

inline Json build_json(const Build& build) {
    constexpr std::size_t max_size = 200;
    return {{"compiler", printable(build.compiler, max_size)},
            {"platform", printable(build.platform, max_size)},
            {"detent_version", printable(build.detent_version, max_size)},
            {"fingerprint",
             {{"schema", hash_text(build.fingerprint.schema)},
              {"sources", hash_text(build.fingerprint.sources)},
              {"behaviour", hash_text(build.fingerprint.behaviour)}}}};
}

/// `left` and `right` are the keys of the two sides' values.
inline Json changes_json(std::span<const FieldChange> changes, const std::string& left, const std::string& right) {
    Json all = Json::array();
    for (const FieldChange& change : changes) {
        Json& item = all.emplace_back(Json{{"path", change.path}});
        if (change.kind == FieldChange::Kind::omitted) {
            item["omitted"] = change.omitted;
            continue;
        }
        item[left] = change.left;
        item[right] = change.right;
        if (change.kind == FieldChange::Kind::type) item["schemas_differ"] = true;
        if (change.left_bits.empty()) continue;
        item[left + "_bits"] = change.left_bits;
        item[right + "_bits"] = change.right_bits;
        item["ulps"] = or_null(change.ulps);
        item["nan"] = change.has_nan;
    }
    return all;
}

inline void print_changes(std::string_view heading, std::span<const FieldChange> changes) {
    if (!changes.empty()) fmt::print("{}:\n", heading);
    for (const FieldChange& change : changes) fmt::print("  {}\n", change.to_string());
}

/// What a report shows of a fault in the server's own run, if anything.
inline void print_server_fault(const DesyncReport& report, const Diagnosis& diagnosis) {
    if (!report.server_fault) return;
    const std::string when = fmt::format("on the server after {} ticks", report.server_fault->ticks);
    if (diagnosis.server_changes.empty()) fmt::print("{}, the difference has gone\n", when);
    print_changes(when + ", in play != the re-run", diagnosis.server_changes);
}

inline Json server_fault_json(const DesyncReport& report, const Diagnosis& diagnosis) {
    if (!report.server_fault) return {};
    return {{"ticks", report.server_fault->ticks},
            {"fields", changes_json(diagnosis.server_changes, "in_play", "rerun")}};
}

}  // namespace detent::detail
