#include "commands.hpp"
#include "replay_diff.hpp"

namespace detent::command {
namespace {

using detail::changes_json;
using detail::print_changes;

struct DiffArguments {
    std::string a;
    std::string b;
    detail::ChangeOutput output;
};

/// A comparison of two files, in both of its forms.
class Findings {
public:
    void add_tick(const std::string& key, std::string_view words, std::optional<std::uint32_t> tick) {
        json_[key] = detail::or_null(tick);
        if (tick) sections_.emplace_back(fmt::format("{} {}", words, *tick), std::vector<FieldChange>());
    }

    void add(const std::string& key, const std::string& heading, std::vector<FieldChange> changes) {
        json_[key] = changes_json(changes, "a", "b");
        if (!changes.empty()) sections_.emplace_back(heading + ", A != B", std::move(changes));
    }

    void note(std::string text) { notes_.push_back(std::move(text)); }

    int print(bool json) {
        if (json) {
            json_.update({{"same", sections_.empty()}, {"notes", notes_}});
            detail::print_json(json_);
        } else {
            for (const std::string& text : notes_) fmt::print("note: {}\n", text);
            for (const auto& [heading, changes] : sections_)
                changes.empty() ? fmt::print("{}\n", heading) : print_changes(heading, changes);
            if (sections_.empty()) fmt::print("nothing differs\n");
        }
        return sections_.empty() ? exit_success : exit_check_failed;
    }

private:
    Json json_ = Json::object();
    std::vector<std::string> notes_;
    std::vector<std::pair<std::string, std::vector<FieldChange>>> sections_;
};

struct StateAtTick {
    std::uint32_t tick = 0;
    std::span<const std::byte> bytes;
};

/// A snapshot's state, or the client's result in a report.
Result<StateAtTick> only_state(const OpenedFile& file) {
    const auto* snapshot = std::get_if<SnapshotFile>(&file.content);
    const auto* report = std::get_if<DesyncReport>(&file.content);
    if (snapshot != nullptr && snapshot->state) return StateAtTick{snapshot->tick, *snapshot->state};
    if (report != nullptr && report->client_result) return StateAtTick{report->desync.tick + 1, *report->client_result};
    return in_file(file.path, {"the file is truncated before its state"});
}

/// Of a replay, the keyframe at the other file's tick.
Result<StateAtTick> state_to_compare(OpenedFile& file, const OpenedFile& other) {
    auto* replay = std::get_if<ReplayReader>(&file.content);
    if (replay == nullptr) return only_state(file);
    const Result<StateAtTick> wanted = only_state(other);
    if (!wanted) return wanted.error();
    const Status found = replay->seek(wanted->tick);
    const Result<ReplayEntry> keyframe = found ? replay->next() : found.error();
    if (!keyframe) return in_file(file.path, keyframe.error());
    if (keyframe->tick == wanted->tick) return StateAtTick{keyframe->tick, keyframe->state};
    return in_file(
        file.path,
        {fmt::format("there is no keyframe at tick {0}; '{1}-tool replay state --tick {0}' extracts that state",
                     wanted->tick, file.header().game.name)});
}

Status compare_states(OpenedFile& a, OpenedFile& b, ChangeLimits limits, Findings& findings) {
    const Result<StateAtTick> left = state_to_compare(a, b);
    if (!left) return left.error();
    const Result<StateAtTick> right = state_to_compare(b, a);
    if (!right) return right.error();
    if (left->tick != right->tick)
        findings.note(fmt::format("A is after {} ticks, and B after {}", left->tick, right->tick));
    findings.add("fields", "the state", field_changes(a.view(left->bytes), b.view(right->bytes), limits));
    return {};
}

Status compare_replays(OpenedFile& a, OpenedFile& b, ChangeLimits limits, Findings& findings) {
    Result<ReplayDiff> diff = diff_replays(a, b, limits);
    if (!diff) return diff.error();
    const ReplayReader& left = *std::get_if<ReplayReader>(&a.content);
    const ReplayReader& right = *std::get_if<ReplayReader>(&b.content);
    std::vector<FieldChange> match;
    const auto compare = [&](const char* name, std::uint64_t x, std::uint64_t y) {
        if (x != y) match.push_back({.path = name, .left = std::to_string(x), .right = std::to_string(y)});
    };
    compare("seed", left.seed(), right.seed());
    compare("ticks", left.ticks(), right.ticks());
    findings.add("match", "the match", std::move(match));
    findings.add_tick("input_tick", "the inputs first differ at tick", diff->input_tick);
    findings.add("inputs", "those inputs", std::move(diff->input_changes));
    findings.add_tick("tick", "the hashes first differ at tick", diff->hash_tick);
    findings.add_tick("keyframe", "the first keyframe that differs is at tick", diff->keyframe);
    findings.add("fields", "that keyframe", std::move(diff->state_changes));
    return {};
}

Result<int> diff_two_files(OpenedFile& a, OpenedFile& b, const detail::ChangeOutput& output) {
    const FileHeader& left = a.header();
    const FileHeader& right = b.header();
    if (left.game.name != right.game.name) {
        return Error{fmt::format(R"(A is from the game "{}", and B from "{}")", left.game.name, right.game.name)};
    }
    // A glob that was meant to match one report may match two.
    if (a.kind == FileKind::desync_report && b.kind == FileKind::desync_report) {
        fmt::print(stderr,
                   "note: both files are desync reports, so this compares one client's result with the other's. To see "
                   "how a client differs from the server, name one report alone: detent diff REPORT\n");
    }
    Findings findings;
    if (left.build.fingerprint != right.build.fingerprint) {
        findings.note("the fingerprints differ: " +
                      std::string(explain_difference(left.build.fingerprint, right.build.fingerprint)));
    }
    for (const OpenedFile* file : {&a, &b}) {
        if (file->truncated()) findings.note(printable_path(file->path) + " is truncated");
    }
    findings.add("setup", "the setup", field_changes(left.setup_value(), right.setup_value(), output.limits()));
    const bool replays = a.kind == FileKind::replay && b.kind == FileKind::replay;
    const Status compared = (replays ? compare_replays : compare_states)(a, b, output.limits(), findings);
    if (!compared) return compared.error();
    return findings.print(output.json);
}

int diff_report(const DesyncReport& report, const detail::ChangeOutput& output) {
    const Diagnosis diagnosis = diagnose(report, output.limits());
    if (output.json) {
        Json json = desync_json(report, diagnosis);
        json.update({{"truncated", report.truncated},
                     {"fields", changes_json(diagnosis.changes, "client", "server")},
                     {"server_fault", detail::server_fault_json(report, diagnosis)}});
        detail::print_json(json);
    } else {
        print_desync(report, diagnosis);
        print_changes("client != server", diagnosis.changes);
        detail::print_server_fault(report, diagnosis);
        if (report.truncated) fmt::print("note: the file is truncated, and may lack a side's result\n");
    }
    return exit_check_failed;
}

Result<int> run_diff_command(const DiffArguments& arguments) {
    Result<OpenedFile> a = open_any_file(arguments.a);
    if (!a) return a.error();
    if (arguments.b.empty()) {
        if (const auto* report = std::get_if<DesyncReport>(&a->content)) return diff_report(*report, arguments.output);
        return in_file(arguments.a,
                       {fmt::format("this is a {}, so name a second file to compare it with", describe(a->kind))});
    }
    Result<OpenedFile> b = open_any_file(arguments.b);
    if (!b) return b.error();
    return diff_two_files(*a, *b, arguments.output);
}

}  // namespace

void add_diff_command(Command parent) {
    const Command command = parent.subcommand(
        "diff", "Names the fields that differ in a desync report, or between two files. Exits with 1 if any do.",
        "detent diff desyncs/REPORT.desync\n  detent diff before.snapshot after.snapshot");
    const auto arguments = std::make_shared<DiffArguments>();
    command.option("A", arguments->a, "A desync report, or the first of two files").required();
    command.option("B", arguments->b, "The second");
    arguments->output.declare(command);
    command.action([arguments] { return run_diff_command(*arguments); });
}

}  // namespace detent::command
