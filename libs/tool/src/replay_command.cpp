#include "change_output.hpp"
#include "commands.hpp"

#include <detent/files.hpp>
#include <detent/playback.hpp>
#include <detent/snapshot_file.hpp>
#include <detent/verify_replay.hpp>

#include <unistd.h>

namespace detent::detail {
namespace {

struct ReplayArguments {
    std::string file;
    ChangeOutput output;
    std::optional<std::uint32_t> tick;
    std::string out;
};

Result<Verification> verify_with_progress(const AnyGame& game, ReplayReader& replay, ChangeLimits limits) {
    if (isatty(STDERR_FILENO) == 0) return verify_replay(game, replay, limits);
    constexpr std::uint64_t width = 40;
    std::uint64_t shown = UINT64_MAX;
    Result<Verification> result = verify_replay(game, replay, limits, [&](std::uint64_t done) {
        const std::uint64_t percent = std::min<std::uint64_t>(100 * done / std::max(replay.ticks(), 1U), 100);
        if (std::exchange(shown, percent) == percent) return;
        fmt::print(stderr, "\r[{:<{}}] {:3}%", std::string(percent * width / 100, '#'), width, percent);
    });
    fmt::print(stderr, "\r{:{}}\r", "", width + 7);
    return result;
}

Json verification_json(const Verification& result, const ReplayReader& replay, const std::string& note) {
    Json json{{"passed", !result.divergence},   {"ticks", replay.ticks()},         {"verified_ticks", result.ticks},
              {"hash", hash_text(result.hash)}, {"truncated", replay.truncated()}, {"same_fingerprint", note.empty()}};
    if (!note.empty()) json["note"] = note;
    if (const std::optional<Divergence>& divergence = result.divergence) {
        json.update({{"tick", or_null(divergence->tick)},
                     {"keyframe", or_null(divergence->keyframe)},
                     {"fields", changes_json(divergence->changes, "recorded", "this_build")}});
    }
    return json;
}

void print_divergence(const Divergence& divergence) {
    fmt::print("{} differs: the recorded hash is {}, and this build's is {}\n",
               divergence.tick ? fmt::format("tick {}", *divergence.tick) : "the state before tick 0",
               hash_text(divergence.recorded_hash), hash_text(divergence.hash));
    if (!divergence.keyframe) return fmt::print("no keyframe follows, so the fields cannot be compared\n");
    const std::string where = fmt::format("at the next keyframe, after {} ticks", *divergence.keyframe);
    if (divergence.changes.empty()) fmt::print("{}, every field has the recorded value\n", where);
    print_changes(where + ", recorded != this build", divergence.changes);
}

Result<int> run_verify_command(const AnyGame& game, const ReplayArguments& arguments) {
    Result<std::unique_ptr<ByteSource>> source = open_file(arguments.file);
    if (!source) return source.error();
    Result<ReplayReader> replay = ReplayReader::open(std::move(*source));
    if (!replay) return in_file(arguments.file, replay.error());
    const Result<Verification> result = verify_with_progress(game, *replay, arguments.output.limits());
    if (!result) return in_file(arguments.file, result.error());

    const std::string note = build_difference(game, replay->header());
    if (arguments.output.json) {
        print_json(verification_json(*result, *replay, note));
    } else {
        if (!note.empty()) fmt::print("note: {}\n", note);
        if (replay->truncated()) fmt::print("note: the file is truncated after {} ticks\n", replay->ticks());
        if (result->divergence) {
            print_divergence(*result->divergence);
        } else {
            fmt::print("all {} ticks give the recorded hashes, ending in {}\n", result->ticks, hash_text(result->hash));
        }
    }
    return result->divergence ? exit_check_failed : exit_success;
}

/// Running the command again replaces its own output, and nothing else.
Status save_snapshot(const std::filesystem::path& path, const Playback& playback) {
    const Result<std::vector<std::byte>> bytes =
        write_snapshot_file(playback.replay().header(), playback.tick(), playback.state());
    if (!bytes) return bytes.error();
    if (Result<std::unique_ptr<ByteSource>> existing = open_file(path)) {
        const Result<ContainerReader> old = ContainerReader::open(std::move(*existing));
        if (std::error_code refused_below; old && old->kind() == FileKind::snapshot)
            std::filesystem::remove(path, refused_below);
    }
    const Result<OutputFile> file = OutputFile::create(path);
    return file ? file->append(*bytes) : file.error();
}

Result<int> run_state_command(const AnyGame& game, const ReplayArguments& arguments) {
    Result<std::unique_ptr<ByteSource>> source = open_file(arguments.file);
    if (!source) return source.error();
    Result<Playback> playback = Playback::open(game, std::move(*source));
    if (!playback) return in_file(arguments.file, playback.error());
    const std::uint32_t tick = *arguments.tick;
    const ReplayReader& replay = playback->replay();
    if (tick > replay.ticks()) {
        return in_file(arguments.file, {fmt::format("--tick {} is past the end: the replay {} after {} ticks", tick,
                                                    replay.truncated() ? "is truncated" : "ends", replay.ticks())});
    }
    playback->seek(tick);
    if (playback->tick() != tick) {
        const PlaybackStop& stop = *playback->stop();
        if (stop.cause != PlaybackStop::Cause::diverged) return in_file(arguments.file, {stop.message});
        if (arguments.output.json) print_json({{"passed", false}, {"tick", playback->tick()}, {"error", stop.message}});
        fmt::print(stderr, "{}\n", stop.message);
        return exit_check_failed;
    }
    if (const Status saved = save_snapshot(arguments.out, *playback); !saved) return saved.error();
    const std::string hash = hash_text(playback->state().hash());
    if (arguments.output.json) {
        print_json({{"passed", true}, {"tick", tick}, {"hash", hash}, {"truncated", replay.truncated()}});
    } else {
        if (replay.truncated()) fmt::print("note: the replay is truncated after {} ticks\n", replay.ticks());
        fmt::print("wrote the state after {} ticks, {}, to {}\n", tick, hash, printable_path(arguments.out));
    }
    return exit_success;
}

}  // namespace

void add_replay_command(Command parent, const Tool& tool) {
    const std::string verify_example = tool.program + " replay verify match.replay";
    const Command replay = parent.subcommand("replay", "Re-simulates a recorded match.", verify_example);
    const auto arguments = std::make_shared<ReplayArguments>();

    const Command verify = replay.subcommand(
        "verify", "Checks every tick's hash, and names the first tick and the fields that differ.", verify_example);
    verify.option("FILE", arguments->file, "A replay").required();
    arguments->output.declare(verify);
    verify.action([&tool, arguments] { return run_verify_command(tool.game, *arguments); });

    const Command state =
        replay.subcommand("state", "Saves the state at any tick as a snapshot.",
                          tool.program + " replay state match.replay --tick 600 --out at600.snapshot");
    state.option("FILE", arguments->file, "A replay").required();
    state
        .option("--tick N", arguments->tick, 0, UINT32_MAX, "The state after this many ticks, which tick N starts from")
        .required();
    state.option("--out SNAPSHOT", arguments->out, "The file to write. Only an earlier snapshot is replaced")
        .required();
    state.flag("--json", arguments->output.json, "Print the result as JSON");
    state.action([&tool, arguments] { return run_state_command(tool.game, *arguments); });
}

}  // namespace detent::detail
