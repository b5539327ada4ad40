// Replays, snapshots and desync reports. Random bytes seldom pass a checksum, so an input may also be a list of
// chunks, which this wraps in a sound container.

#include "fuzz.hpp"
#include "libs/match/tests/games/medley.hpp"
#include "libs/match/tests/games/scripted_replay.hpp"
#include "walk_value.hpp"

#include <detent/desync_report.hpp>
#include <detent/playback.hpp>
#include <detent/snapshot_file.hpp>
#include <detent/verify_replay.hpp>

using namespace detent;

namespace {

struct LooseChunk {
    ChunkTag tag = ChunkTag::end;
    std::uint32_t first_tick = 0;
    std::uint32_t end_tick = 0;
    fuzz::Bytes bytes;
    DETENT_FIELDS(LooseChunk, tag, first_tick, end_tick, bytes)
};
using LooseFile = std::pair<std::uint8_t, std::vector<LooseChunk>>;

const AnyGame& medley() { return game<test::Medley<0>>(); }

fuzz::Bytes loosened(const fuzz::Bytes& bytes) {
    ContainerReader file = *ContainerReader::open(memory_source(bytes));
    LooseFile loose{static_cast<std::uint8_t>(file.kind()), {}};
    while (const std::optional<ChunkPlace> chunk = *file.next()) {
        loose.second.push_back({chunk->tag, chunk->first_tick, chunk->end_tick, {}});
        DETENT_ASSERT(file.read(*chunk, max_chunk_size, loose.second.back().bytes), "a seed is corrupt");
    }
    return save(loose);
}

fuzz::Bytes tightened(const LooseFile& loose) {
    std::vector<FileChunk> chunks;
    chunks.reserve(loose.second.size());
    for (const auto& [tag, first, end, bytes] : loose.second) chunks.push_back({tag, first, end, bytes});
    return test::file_of(chunks, static_cast<FileKind>(loose.first % 3));
}

void walk_state(const FileHeader& header, std::span<const std::byte> state) {
    fuzz::walk_whole(*Value::view(header.game.state, state));
}

void walk_inputs(const FileHeader& header, Seats seats) {
    const fuzz::Bytes input = header.canonical_input(seats.inputs.last(header.input_size()));
    fuzz::walk_whole(*Value::view(header.game.input, input));
}

void read_replay(const fuzz::Bytes& bytes) {
    Result<ReplayReader> replay = ReplayReader::open(memory_source(bytes));
    if (!replay) return fuzz::require_printable(replay.error().message);
    fuzz::walk_whole(replay->header().setup_value());
    for (Result<ReplayEntry> entry = replay->next(); entry && entry->kind != ReplayEntry::Kind::end;
         entry = replay->next()) {
        if (entry->kind == ReplayEntry::Kind::tick) walk_inputs(replay->header(), entry->seats);
        if (entry->kind == ReplayEntry::Kind::keyframe) walk_state(replay->header(), entry->state);
    }
    if (replay->seek(0)) static_cast<void>(verify_replay(medley(), *replay));

    Result<Playback> playback = Playback::open(medley(), memory_source(bytes));
    if (!playback) return fuzz::require_printable(playback.error().message);
    for (const std::uint32_t tick : {UINT32_MAX, 2U, replay->ticks() / 2}) {
        playback->seek(tick);
        playback->update(std::chrono::seconds(1));
        if (playback->stop()) fuzz::require_printable(playback->stop()->message);
    }
}

void read_report(ContainerReader& file) {
    const Result<DesyncReport> report = read_desync_report(file);
    if (!report) return fuzz::require_printable(report.error().message);
    walk_inputs(report->header, report->desync.seats());
    const Diagnosis diagnosis = diagnose(*report);
    fuzz::require_printable(diagnosis.summary + report->header.build.to_string());
    for (const FieldChange& change : diagnosis.changes) fuzz::require_printable(change.to_string());
    static_cast<void>(rerun_desync(medley(), *report));
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    const std::unique_ptr<Simulation> simulation = *medley().simulate(medley().default_setup());
    const FileHeader header = make_file_header(*simulation, {});
    const std::unique_ptr<AnyState> state = simulation->start(1);
    const DesyncSide side{header.build, 1, {{"", 2}, {"combat", 1}}};
    const Desync desync{.agreed_hash = state->hash(),
                        .presence = std::vector(3, Presence::present),
                        .inputs = fuzz::Bytes(3 * header.input_size()),
                        .client = side,
                        .server = side};
    std::vector<FileChunk> named = test::scripted_chunks(*simulation, 4);
    named.insert(named.begin() + 4, {ChunkTag::names, 0, 0, save(std::vector<std::string>(3, "Ada"))});
    std::vector seeds{
        test::file_of(named), *write_snapshot_file(header, 0, *state),
        *write_desync_report({header, desync, state->save(), simulation->start(2)->save(), state->save()})};
    for (std::size_t i = 0; i < 3; ++i) seeds.push_back(loosened(seeds[i]));
    fuzz::add_seeds(*argc, *argv, seeds);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::span<const std::byte> input = fuzz::as_bytes(data, size);
    const Result<LooseFile> loose = load<LooseFile>(input);
    const fuzz::Bytes bytes = loose ? tightened(*loose) : fuzz::Bytes(input.begin(), input.end());
    Result<ContainerReader> file = ContainerReader::open(memory_source(bytes));
    if (!file) return 0;
    if (file->kind() == FileKind::replay) {
        read_replay(bytes);
    } else if (file->kind() == FileKind::desync_report) {
        read_report(*file);
    } else if (const Result<SnapshotFile> snapshot = read_snapshot_file(*file); snapshot && snapshot->state) {
        walk_state(snapshot->header, *snapshot->state);
    }
    return 0;
}
