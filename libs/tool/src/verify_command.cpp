#include "change_output.hpp"
#include "commands.hpp"

#include <detent/files.hpp>
#include <detent/schema_changes.hpp>
#include <detent/verify_replay.hpp>

#include <unistd.h>

namespace detent::detail {
namespace {

struct VerifyArguments {
    std::string file;
    bool own_setup = false;
    ChangeOutput output;
};

/// How this run differs from the recorded one before it starts.
struct VerifyContext {
    std::string build_note;
    std::vector<FieldChange> setup_changes;
    std::vector<SchemaChange> state_changes;
};

std::string_view schema_change_word(const SchemaChange& change) {
    return std::array{"added", "removed", "retyped"}[static_cast<std::size_t>(change.kind)];
}

Result<Verification> verify_with_progress(Simulation& simulation, ReplayReader& replay, ChangeLimits limits) {
    if (isatty(STDERR_FILENO) == 0) return verify_replay(simulation, replay, limits);
    constexpr std::uint64_t width = 40;
    std::uint64_t shown = UINT64_MAX;
    Result<Verification> result = verify_replay(simulation, replay, limits, [&](std::uint64_t done) {
        const std::uint64_t percent = std::min<std::uint64_t>(100 * done / std::max(replay.ticks(), 1U), 100);
        if (std::exchange(shown, percent) == percent) return;
        fmt::print(stderr, "\r[{:<{}}] {:3}%", std::string(percent * width / 100, '#'), width, percent);
    });
    fmt::print(stderr, "\r{:{}}\r", "", width + 7);
    return result;
}

Json verification_json(const Verification& result, const ReplayReader& replay, const VerifyContext& context) {
    Json json{{"passed", !result.divergence && !result.damage},
              {"ticks", replay.ticks()},
              {"verified_ticks", result.ticks},
              {"hash", hash_text(result.hash)},
              {"truncated", replay.truncated()},
              {"same_fingerprint", context.build_note.empty()}};
    if (!context.build_note.empty()) json["note"] = context.build_note;
    if (!context.setup_changes.empty()) json["setup"] = changes_json(context.setup_changes, "recorded", "this_build");
    if (result.damage) json["error"] = result.damage->message;
    const std::optional<Divergence>& divergence = result.divergence;
    if (!divergence) return json;
    json.update({{"tick", or_null(divergence->tick)},
                 {"keyframe", or_null(divergence->keyframe)},
                 {"agreed_keyframe", or_null(divergence->agreed_keyframe)},
                 {"fields", changes_json(divergence->changes, "recorded", "this_build")}});
    if (!divergence->reshaped) return json;
    json["schema_changes"] = Json::array();
    for (const SchemaChange& change : context.state_changes)
        json["schema_changes"].push_back({{"path", change.path}, {"change", schema_change_word(change)}});
    return json;
}

void print_divergence(const Divergence& divergence, std::span<const SchemaChange> state_changes) {
    if (divergence.reshaped) {
        fmt::print("the State has changed shape, so its hashes cannot be compared\n");
        for (const SchemaChange& change : state_changes)
            fmt::print("  {}: {}\n", change.path, schema_change_word(change));
    } else {
        fmt::print("{} differs: the recorded hash is {}, and this build's is {}\n",
                   divergence.tick ? fmt::format("tick {}", *divergence.tick) : "the state before tick 0",
                   hash_text(divergence.recorded_hash), hash_text(divergence.hash));
    }
    if (divergence.agreed_keyframe) {
        fmt::print("every {}field has the recorded value at each keyframe up to {} ticks{}\n",
                   divergence.reshaped ? "shared " : "", *divergence.agreed_keyframe,
                   divergence.changes.empty() ? ", which is the last" : "");
    } else if (!divergence.keyframe) {
        fmt::print("no keyframe follows, so the fields cannot be compared\n");
    }
    print_changes(
        fmt::format("at the next keyframe, after {} ticks, recorded != this build", divergence.keyframe.value_or(0)),
        divergence.changes);
}

void print_verification(const Verification& result, const ReplayReader& replay, const VerifyContext& context) {
    if (!context.build_note.empty()) fmt::print("note: {}\n", context.build_note);
    if (replay.truncated() && !result.damage)
        fmt::print("note: the file is truncated after {} ticks\n", replay.ticks());
    print_changes("the setup, recorded != this build", context.setup_changes);
    if (!result.divergence) {
        fmt::print("{} {} ticks give the recorded hashes, ending in {}\n", result.damage ? "the first" : "all",
                   result.ticks, hash_text(result.hash));
    } else {
        print_divergence(*result.divergence, context.state_changes);
    }
}

Result<int> run_verify_command(const Tool& tool, const VerifyArguments& arguments) {
    Result<std::unique_ptr<ByteSource>> source = open_file(arguments.file);
    if (!source) return source.error();
    Result<ReplayReader> replay = ReplayReader::open(std::move(*source));
    if (!replay) return in_file(arguments.file, replay.error());
    const FileHeader& header = replay->header();
    const Result<std::unique_ptr<Simulation>> simulation =
        arguments.own_setup ? tool.options.simulate(tool.game) : simulate_file(tool.game, header);
    if (!simulation) return arguments.own_setup ? simulation.error() : in_file(arguments.file, simulation.error());
    const ChangeLimits limits = arguments.output.limits();
    const Result<Verification> result = verify_with_progress(**simulation, *replay, limits);
    if (!result) return in_file(arguments.file, result.error());

    const GameInfo& info = tool.game.info();
    VerifyContext context{build_difference(tool.game, header), {}, schema_changes(header.game.state, info.state)};
    if (arguments.own_setup) {
        const Result<Value> setup = Value::view(info.setup, (*simulation)->setup_bytes());
        if (!setup) return setup.error();
        context.setup_changes = field_changes(header.setup_value(), *setup, limits);
    }
    if (arguments.output.json) {
        print_json(verification_json(*result, *replay, context));
    } else {
        print_verification(*result, *replay, context);
    }
    if (result->damage) return in_file(arguments.file, *result->damage);
    return result->divergence ? exit_check_failed : exit_success;
}

}  // namespace

void add_verify_command(Command replay, const Tool& tool) {
    const Command verify =
        replay.subcommand("verify", "Checks every tick's hash, and names the first tick and the fields that differ.",
                          tool.program + " replay verify match.replay");
    const auto arguments = std::make_shared<VerifyArguments>();
    verify.option("FILE", arguments->file, "A replay").required();
    arguments->output.declare(verify);
    const Option own_setup = verify.flag("--own-setup", arguments->own_setup,
                                         "Run the recorded inputs on this build's setup, instead of the recorded one");
    tool.options.declare(verify.group("The game's options", own_setup));
    verify.action([&tool, arguments] { return run_verify_command(tool, *arguments); });
}

}  // namespace detent::detail
