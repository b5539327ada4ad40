#include "commands.hpp"
#include "json_stream.hpp"
#include "opened_file.hpp"

namespace detent::command {
namespace {

struct DumpArguments {
    std::string file;
    std::uint32_t from = 0;
    std::optional<std::uint32_t> to;
    bool json = false;
};

void dump_schema(JsonStream& out, const Schema& schema) {
    constexpr std::array kinds{"bool", "unsigned", "signed", "float", "text", "array", "list", "optional", "record"};
    const bool is_record = schema.kind == Schema::Kind::record;
    out.open('{');
    if (!schema.name.empty()) out.key("name").text(schema.name);
    out.key("kind").text(kinds[static_cast<std::size_t>(schema.kind)]);
    if (schema.role != Role::plain) out.key("role").text(schema.role == Role::once ? "once" : "sticky");
    if (is_record) {
        out.key("type").text(schema.type);
        out.key("fields").open('[');
        for (const Schema& field : schema.children) dump_schema(out, field);
        out.close();
    } else {
        out.key(schema.is_scalar() ? "bytes" : schema.is_counted() ? "capacity" : "length").json(schema.count);
        if (!schema.children.empty()) dump_schema(out.key("element"), schema.children.front());
    }
    out.close();
}

/// A seat gets its name when it is joined, or whenever it is occupied if `names_all`.
void dump_seats(JsonStream& out, const FileHeader& header, std::size_t input_size, Seats seats,
                std::span<const std::string> names, bool names_all = false) {
    out.key("seats").open('[');
    for (std::size_t seat = 0; seat < seats.presence.size(); ++seat) {
        const Presence presence = seats.presence[seat];
        if (presence == Presence::absent) continue;
        out.open('{');
        out.key("seat").token(std::to_string(seat));
        out.key("presence").text(presence_name(presence));
        if ((names_all ? is_occupied(presence) : presence == Presence::joined) && !names.empty())
            out.key("name").text(names[seat]);
        if (is_occupied(presence)) {
            const std::vector<std::byte> input =
                header.canonical_input(seats.inputs.subspan(seat * input_size, input_size));
            out.key("input").value(*Value::view(header.game.input, input));
        }
        out.close();
    }
    out.close();
}

/// Writes the entries of one kind, as the elements of an array.
Status dump_entries(JsonStream& out, const OpenedFile& file, ReplayReader& replay, ReplayEntry::Kind kind,
                    const DumpArguments& arguments) {
    // A file that is cut before its first keyframe has nothing to seek to, and one pass has found any damage in it.
    if (kind == ReplayEntry::Kind::keyframe || arguments.from > 0) {
        if (Status found = replay.seek(arguments.from); !found) return replay.ticks() == 0 ? Status{} : found;
    }
    const std::size_t input_size = replay.header().input_size();
    while (true) {
        const Result<ReplayEntry> entry = replay.next();
        if (!entry) return entry.error();
        if (entry->kind == ReplayEntry::Kind::end || entry->tick > arguments.to.value_or(UINT32_MAX)) return {};
        if (entry->kind != kind || entry->tick < arguments.from) continue;
        out.line().open('{');
        out.key("tick").token(std::to_string(entry->tick));
        out.key("hash").text(hash_text(entry->hash));
        if (kind == ReplayEntry::Kind::tick) {
            dump_seats(out, replay.header(), input_size, entry->seats, replay.names(), entry->tick == arguments.from);
        } else {
            out.key("state").value(file.view(entry->state));
        }
        out.close();
    }
}

Status dump_replay(JsonStream& out, const OpenedFile& file, ReplayReader& replay, const DumpArguments& arguments) {
    out.members({{"seed", replay.seed()}, {"tick_count", replay.ticks()}});
    Status whole;
    for (const auto& [name, kind] :
         {std::pair("ticks", ReplayEntry::Kind::tick), std::pair("keyframes", ReplayEntry::Kind::keyframe)}) {
        out.line().key(name).open('[');
        Status dumped = dump_entries(out, file, replay, kind, arguments);
        out.close();
        if (whole) whole = std::move(dumped);
    }
    return whole;
}

Status dump_content(JsonStream& out, OpenedFile& file, const DumpArguments& arguments) {
    const auto dump_state = [&](std::string_view name, const std::optional<std::vector<std::byte>>& state) {
        out.line().key(name);
        state ? out.value(file.view(*state)) : out.token("null");
    };
    if (auto* replay = std::get_if<ReplayReader>(&file.content)) return dump_replay(out, file, *replay, arguments);
    if (const auto* snapshot = std::get_if<SnapshotFile>(&file.content)) {
        if (snapshot->state) out.members({{"tick", snapshot->tick}, {"hash", hash_text(hash_bytes(*snapshot->state))}});
        dump_state("state", snapshot->state);
    } else if (const auto* report = std::get_if<DesyncReport>(&file.content)) {
        out.members(desync_json(*report, diagnose(*report, {0, 0})));
        dump_seats(out.line(), report->header, report->header.input_size(), report->desync.seats(), {});
        dump_state("agreed_state", report->agreed_state);
        dump_state("client_result", report->client_result);
        dump_state("server_result", report->server_result);
        if (const std::optional<ServerFault>& fault = report->server_fault) {
            out.line().key("server_fault").open('{');
            out.members({{"ticks", fault->ticks}});
            dump_state("in_play", fault->in_play);
            dump_state("rerun", fault->rerun);
            out.close();
        }
    }
    return {};
}

Result<int> run_dump_command(const DumpArguments& arguments) {
    Result<OpenedFile> file = open_any_file(arguments.file);
    if (!file) return file.error();
    if (file->kind != FileKind::replay && (arguments.from > 0 || arguments.to))
        return Error{"--from and --to are for a replay"};
    if (arguments.from > arguments.to.value_or(UINT32_MAX)) return Error{"--from is after --to"};
    const GameDescription& game = file->header().game;
    JsonStream out;
    out.open('{');
    out.members(file->summary_json());
    out.line().key("schema").open('{');
    dump_schema(out.line().key("setup"), game.setup);
    dump_schema(out.line().key("input"), game.input);
    dump_schema(out.line().key("state"), game.state);
    out.close();
    out.line().key("setup").value(file->header().setup_value());
    const Status dumped = dump_content(out, *file, arguments);
    if (!dumped) out.line().key("error").text(dumped.error().message);
    out.finish();
    if (!dumped) return in_file(arguments.file, dumped.error());
    if (file->truncated())
        fmt::print(stderr, "note: the file is truncated, and this is all that comes before the cut\n");
    return exit_success;
}

}  // namespace

void add_dump_command(Command parent) {
    const Command command = parent.subcommand("dump", "Prints all that a file holds, as JSON.",
                                              "detent dump match.replay --from 600 --to 660");
    const auto arguments = std::make_shared<DumpArguments>();
    command.option("FILE", arguments->file, "A replay, snapshot or desync report").required();
    command.option("--from TICK", arguments->from, 0, UINT32_MAX, "Of a replay, leave out what is earlier");
    command.option("--to TICK", arguments->to, 0, UINT32_MAX, "Of a replay, leave out what is later");
    command.flag("--json", arguments->json, "Changes nothing: the output is always JSON");
    command.action([arguments] { return run_dump_command(*arguments); });
}

}  // namespace detent::command
