#include "commands.hpp"
#include "opened_file.hpp"

#include <set>

namespace detent::command {
namespace {

struct InfoArguments {
    std::string file;
    bool json = false;
};

/// A public server's match may see any number of players.
constexpr std::size_t max_listed_players = 1000;

/// Reads the whole replay, so that damage anywhere in it shows. The facts are then of what comes before the damage.
Json replay_facts(ReplayReader& replay, Status& sound) {
    std::uint32_t ticks = 0;
    std::uint64_t keyframes = 0;
    std::optional<std::uint64_t> hash;
    std::ptrdiff_t most_players = 0;
    std::set<std::string> players;
    const auto note_players = [&] {
        for (const std::string& name : replay.names()) {
            if (!name.empty() && players.size() < max_listed_players) players.insert(name);
        }
    };
    while (true) {
        const Result<ReplayEntry> entry = replay.next();
        if (!entry) sound = entry.error();
        if (!entry || entry->kind == ReplayEntry::Kind::end) break;
        // Looking at every name on every tick would be most of the work.
        if (std::ranges::count(entry->seats.presence, Presence::joined) > 0) note_players();
        hash = entry->hash;
        ticks += entry->kind == ReplayEntry::Kind::tick ? 1 : 0;
        keyframes += entry->kind == ReplayEntry::Kind::keyframe ? 1 : 0;
        most_players = std::max(most_players, std::ranges::count_if(entry->seats.presence, is_occupied));
    }
    note_players();
    return Json{{"seed", replay.seed()},
                {"ticks", ticks},
                {"seconds", ticks / replay.header().game.ticks_per_second},
                {"keyframes", keyframes},
                {"most_players", most_players},
                {"players", players},
                {"final_hash", hash ? Json(hash_text(*hash)) : Json()}};
}

Json facts_of(OpenedFile& file, Status& sound) {
    if (auto* replay = std::get_if<ReplayReader>(&file.content)) return replay_facts(*replay, sound);
    if (const auto* report = std::get_if<DesyncReport>(&file.content))
        return desync_json(*report, diagnose(*report, {0, 0}));
    const SnapshotFile& snapshot = *std::get_if<SnapshotFile>(&file.content);
    if (!snapshot.state) return Json::object();
    return Json{{"tick", snapshot.tick},
                {"hash", hash_text(hash_bytes(*snapshot.state))},
                {"state_bytes", snapshot.state->size()}};
}

void print_info(const OpenedFile& file, const Json& facts) {
    const auto line = [](std::string label, const std::string& value) {
        std::ranges::replace(label, '_', ' ');
        fmt::print("{:<14}{}\n", label, value);
    };
    const auto& [game, build, setup] = file.header();
    line("kind", fmt::format("{}, format version {}, {} bytes", describe(file.kind), file.version, file.size));
    line("game", fmt::format("{}, {} seats, {} ticks a second", game.name, game.max_players, game.ticks_per_second));
    line("built by", build.to_string());
    line("fingerprint", fmt::format("schema {}, sources {}, behaviour {}", hash_text(build.fingerprint.schema),
                                    hash_text(build.fingerprint.sources), hash_text(build.fingerprint.behaviour)));
    if (const auto* report = std::get_if<DesyncReport>(&file.content)) {
        print_desync(*report, diagnose(*report, {0, 0}));
    } else {
        for (const auto& fact : facts.items()) {
            line(fact.key(), fact.value().is_string() ? fact.value().get<std::string>() : fact.value().dump());
        }
    }
}

Result<int> run_info_command(const InfoArguments& arguments) {
    Result<OpenedFile> file = open_any_file(arguments.file);
    if (!file) return file.error();
    Status sound;
    const Json facts = facts_of(*file, sound);
    if (arguments.json) {
        Json json = file->summary_json();
        json.update(facts);
        if (!sound) json["error"] = sound.error().message;
        detail::print_json(json);
    } else {
        print_info(*file, facts);
        if (!sound) {
            fmt::print("note: this is all that comes before the damage\n");
        } else if (file->truncated()) {
            fmt::print("note: the file is truncated, and this is all that comes before the cut\n");
        }
    }
    if (!sound) return in_file(arguments.file, sound.error());
    return exit_success;
}

}  // namespace

void add_info_command(Command parent) {
    const Command command =
        parent.subcommand("info", "Checks a whole file, and says what it holds.", "detent info match.replay");
    const auto arguments = std::make_shared<InfoArguments>();
    command.option("FILE", arguments->file, "A replay, snapshot or desync report").required();
    command.flag("--json", arguments->json, "Print the result as JSON");
    command.action([arguments] { return run_info_command(*arguments); });
}

}  // namespace detent::command
