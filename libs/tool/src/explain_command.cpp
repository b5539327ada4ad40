#include "change_output.hpp"
#include "commands.hpp"

#include <detent/desync_report.hpp>
#include <detent/files.hpp>

namespace detent::detail {
namespace {

struct ExplainArguments {
    std::string file;
    ChangeOutput output;
};

/// How one side of the report compares with this build's run of the tick.
struct SideComparison {
    std::string name;
    bool agrees = false;
    std::optional<std::string> stage;
    std::vector<FieldChange> changes;
};

SideComparison compare_side(std::string name, const DesyncSide& side,
                            const std::optional<std::vector<std::byte>>& result, const Schema& schema,
                            const Rerun& rerun, ChangeLimits limits) {
    SideComparison comparison{std::move(name), side.hash == rerun.stages.back().hash, {}, {}};
    if (comparison.agrees) return comparison;
    if (!side.stages.empty()) comparison.stage = first_differing_stage(rerun.stages, side.stages);
    const Result<Value> own = Value::view(schema, rerun.result);
    if (result && own) comparison.changes = field_changes(*own, *Value::view(schema, *result), limits);
    return comparison;
}

Result<DesyncReport> read_report_to_explain(const std::string& path) {
    Result<std::unique_ptr<ByteSource>> source = open_file(path);
    if (!source) return source.error();
    Result<ContainerReader> file = ContainerReader::open(std::move(*source));
    Result<DesyncReport> report = file ? read_desync_report(*file) : file.error();
    if (!report) return in_file(path, report.error());
    return report;
}

Result<int> run_explain_command(const AnyGame& game, const ExplainArguments& arguments) {
    const Result<DesyncReport> report = read_report_to_explain(arguments.file);
    if (!report) return report.error();
    const Result<Rerun> rerun = rerun_desync(game, *report);
    if (!rerun) return in_file(arguments.file, rerun.error());
    // This runs the game too, so it comes second: a breakpoint's first hit is then the tick in question.
    const std::string note = build_difference(game, report->header);

    const Desync& desync = report->desync;
    const Schema& schema = report->header.game.state;
    const ChangeLimits limits = arguments.output.limits();
    const std::array sides{compare_side("client", desync.client, report->client_result, schema, *rerun, limits),
                           compare_side("server", desync.server, report->server_result, schema, *rerun, limits)};
    const std::string agrees = sides[0].agrees ? "client" : sides[1].agrees ? "server" : "neither";
    const Diagnosis diagnosis = diagnose(*report, limits);
    if (arguments.output.json) {
        Json json{{"tick", desync.tick},
                  {"agrees_with", agrees},
                  {"hash", hash_text(rerun->stages.back().hash)},
                  {"summary", diagnosis.summary},
                  {"server_fault", server_fault_json(*report, diagnosis)},
                  {"same_fingerprint", note.empty()},
                  {"truncated", report->truncated}};
        for (const SideComparison& side : sides) {
            json[side.name] = {{"stage", or_null(side.stage)},
                               {"fields", changes_json(side.changes, "this_build", side.name)}};
        }
        print_json(json);
        return exit_success;
    }
    if (!note.empty()) fmt::print("note: {}\n", note);
    if (report->truncated) fmt::print("note: the file is truncated\n");
    fmt::print("tick {}: this build, {}, agrees with {}\n", desync.tick, this_build(game, {}).to_string(),
               agrees == "neither" ? "neither side" : "the " + agrees);
    for (const SideComparison& side : sides) {
        if (side.stage) fmt::print("it parts from the {} in stage \"{}\"\n", side.name, *side.stage);
        print_changes("this build != " + side.name, side.changes);
    }
    fmt::print("in the report, {}\n", diagnosis.summary);
    print_server_fault(*report, diagnosis);
    return exit_success;
}

}  // namespace

void add_explain_command(Command parent, const Tool& tool) {
    const Command command = parent.subcommand(
        "explain", "Re-runs a desync report's tick, and says which side this build agrees with. Set a breakpoint here.",
        tool.program + " explain desyncs/REPORT.desync");
    const auto arguments = std::make_shared<ExplainArguments>();
    command.option("REPORT", arguments->file, "A desync report").required();
    arguments->output.declare(command);
    command.action([&tool, arguments] { return run_explain_command(tool.game, *arguments); });
}

}  // namespace detent::detail
