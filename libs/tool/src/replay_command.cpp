#include "commands.hpp"
#include "json_output.hpp"

#include <detent/files.hpp>
#include <detent/hash.hpp>
#include <detent/playback.hpp>
#include <detent/snapshot_file.hpp>

namespace detent::detail {
namespace {

struct StateArguments {
    std::string file;
    bool json = false;
    std::optional<std::uint32_t> tick;
    std::string out;
};

bool holds_a_snapshot(const std::filesystem::path& path) {
    Result<std::unique_ptr<ByteSource>> source = open_file(path);
    const Result<ContainerReader> file = source ? ContainerReader::open(std::move(*source)) : source.error();
    return file && file->kind() == FileKind::snapshot;
}

/// Running the command again replaces its own output, and nothing else.
Status save_snapshot(const std::filesystem::path& path, const Playback& playback) {
    const Result<std::vector<std::byte>> bytes =
        write_snapshot_file(playback.replay().header(), playback.tick(), playback.state());
    if (!bytes) return bytes.error();
    std::error_code reported_below;
    if (holds_a_snapshot(path) || status(path, reported_below).type() == std::filesystem::file_type::not_found)
        return replace_file(path, *bytes);
    const Result<OutputFile> file = OutputFile::create(path);
    return file ? file->append(*bytes) : file.error();
}

Result<int> run_state_command(const AnyGame& game, const StateArguments& arguments) {
    Result<std::unique_ptr<ByteSource>> source = open_file(arguments.file);
    if (!source) return source.error();
    Result<Playback> playback = Playback::open(game, std::move(*source));
    if (!playback) return in_file(arguments.file, playback.error());
    const std::uint32_t tick = *arguments.tick;
    const ReplayReader& replay = playback->replay();
    playback->seek(tick);
    const bool damaged = playback->stop() && playback->stop()->cause == PlaybackStop::Cause::unreadable;
    if (tick > replay.ticks() && !damaged) {
        return in_file(arguments.file, {fmt::format("--tick {} is past the end: the replay {} after {} ticks", tick,
                                                    replay.truncated() ? "is truncated" : "ends", replay.ticks())});
    }
    if (playback->tick() != tick) {
        const PlaybackStop& stop = *playback->stop();
        if (stop.cause != PlaybackStop::Cause::diverged) return in_file(arguments.file, {stop.message});
        if (arguments.json) print_json({{"passed", false}, {"tick", playback->tick()}, {"error", stop.message}});
        fmt::print(stderr, "{}\n", stop.message);
        return exit_check_failed;
    }
    if (const Status saved = save_snapshot(arguments.out, *playback); !saved) return saved.error();
    const std::string hash = hash_text(playback->state().hash());
    if (arguments.json) {
        print_json({{"passed", true}, {"tick", tick}, {"hash", hash}, {"truncated", replay.truncated()}});
    } else {
        if (replay.truncated()) fmt::print("note: the replay is truncated after {} ticks\n", replay.ticks());
        fmt::print("wrote the state after {} ticks, {}, to {}\n", tick, hash, printable_path(arguments.out));
    }
    return exit_success;
}

}  // namespace

void add_replay_command(Command parent, const Tool& tool) {
    const Command replay =
        parent.subcommand("replay", "Re-simulates a recorded match.", tool.program + " replay verify match.replay");
    add_verify_command(replay, tool);

    const auto arguments = std::make_shared<StateArguments>();
    const Command state =
        replay.subcommand("state", "Saves the state at any tick as a snapshot.",
                          tool.program + " replay state match.replay --tick 600 --out at600.snapshot");
    state.option("FILE", arguments->file, "A replay").required();
    state
        .option("--tick N", arguments->tick, 0, UINT32_MAX, "The state after this many ticks, which tick N starts from")
        .required();
    state.option("--out SNAPSHOT", arguments->out, "The file to write. Only an earlier snapshot is replaced")
        .required();
    state.flag("--json", arguments->json, "Print the result as JSON");
    state.action([&tool, arguments] { return run_state_command(tool.game, *arguments); });
}

}  // namespace detent::detail
