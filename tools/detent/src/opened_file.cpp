#include "opened_file.hpp"

namespace detent::command {
namespace {

using Content = decltype(OpenedFile::content);

template <class T>
Result<Content> as_content(Result<T> result) {
    if (!result) return result.error();
    return Content(std::move(*result));
}

Result<Content> read_content(ContainerReader file) {
    if (file.kind() == FileKind::snapshot) return as_content(read_snapshot_file(file));
    if (file.kind() == FileKind::desync_report) return as_content(read_desync_report(file));
    return as_content(ReplayReader::open(std::move(file)));
}

Json side_json(const DesyncSide& side) {
    Json stages = Json::array();
    for (const Stage& stage : side.stages) {
        stages.push_back({{"name", printable(stage.name, max_stage_name_size)}, {"hash", hash_text(stage.hash)}});
    }
    return {{"build", side.build ? detail::build_json(*side.build) : Json()},
            {"hash", hash_text(side.hash)},
            {"stages", stages}};
}

}  // namespace

const FileHeader& OpenedFile::header() const {
    if (const auto* snapshot = std::get_if<SnapshotFile>(&content)) return snapshot->header;
    if (const auto* report = std::get_if<DesyncReport>(&content)) return report->header;
    return std::get_if<ReplayReader>(&content)->header();
}

bool OpenedFile::truncated() const {
    if (const auto* snapshot = std::get_if<SnapshotFile>(&content)) return snapshot->truncated;
    if (const auto* report = std::get_if<DesyncReport>(&content)) return report->truncated;
    return std::get_if<ReplayReader>(&content)->truncated();
}

Json OpenedFile::summary_json() const {
    const GameDescription& game = header().game;
    return {{"kind", describe(kind)},
            {"format_version", version},
            {"bytes", size},
            {"truncated", truncated()},
            {"game", game.name},
            {"max_players", game.max_players},
            {"ticks_per_second", game.ticks_per_second},
            {"build", detail::build_json(header().build)}};
}

Result<OpenedFile> open_any_file(const std::string& path) {
    Result<std::unique_ptr<ByteSource>> source = open_file(path);
    if (!source) return source.error();
    Result<ContainerReader> file = ContainerReader::open(std::move(*source));
    if (!file) return in_file(path, file.error());
    const auto [kind, version, size] = std::tuple(file->kind(), file->version(), file->size());
    Result<Content> content = read_content(std::move(*file));
    if (!content) return in_file(path, content.error());
    return OpenedFile{path, kind, version, size, std::move(*content)};
}

std::string_view presence_name(Presence presence) {
    return std::array{"absent", "joined", "present", "left"}[static_cast<std::size_t>(presence)];
}

Json desync_json(const DesyncReport& report, const Diagnosis& diagnosis) {
    constexpr std::array causes{"unknown", "step_differs", "client_not_reproducible", "server_not_reproducible"};
    const Desync& desync = report.desync;
    return {{"tick", desync.tick},
            {"seat", detail::or_null(desync.seat)},
            {"cause", causes[static_cast<std::size_t>(diagnosis.cause)]},
            {"stage", detail::or_null(diagnosis.stage)},
            {"summary", diagnosis.summary},
            {"agreed_hash", hash_text(desync.agreed_hash)},
            {"client", side_json(desync.client)},
            {"server", side_json(desync.server)}};
}

void print_desync(const DesyncReport& report, const Diagnosis& diagnosis) {
    const Desync& desync = report.desync;
    const auto print_side = [](std::string_view name, const DesyncSide& side) {
        fmt::print("{}: {}, built by {}\n", name, hash_text(side.hash),
                   side.build ? side.build->to_string() : "an unknown compiler");
    };
    fmt::print("desync at tick {}, {}\n", desync.tick,
               desync.seat ? fmt::format("in seat {}", *desync.seat) : "in a spectator");
    print_side("client", desync.client);
    print_side("server", desync.server);
    fmt::print("{}\n", diagnosis.summary);
}

}  // namespace detent::command
