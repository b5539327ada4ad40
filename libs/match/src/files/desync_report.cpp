#include <detent/desync_report.hpp>

#include "file_parts.hpp"

#include <algorithm>
#include <utility>

namespace detent {
namespace {

// The client's result comes first: of a truncated file, it is what nobody can compute again.
constexpr std::array report_states{std::pair(ChunkTag::client_result, &DesyncReport::client_result),
                                   std::pair(ChunkTag::server_result, &DesyncReport::server_result),
                                   std::pair(ChunkTag::agreed_state, &DesyncReport::agreed_state)};

bool fits_game(const Desync& desync, const FileHeader& header) {
    const std::size_t seats = header.game.max_players;
    return desync.presence.size() == seats && desync.inputs.size() == seats * header.input_size() &&
           std::ranges::max(desync.presence) <= Presence::left && desync.seat.value_or(0) < seats &&
           std::max(desync.client.stages.size(), desync.server.stages.size()) <= max_stages + 1;
}

}  // namespace

Result<std::vector<std::byte>> write_desync_report(const DesyncReport& report) {
    std::vector<FileChunk> chunks{{.tag = ChunkTag::desync, .bytes = save(report.desync)}};
    for (const auto& [tag, state] : report_states) {
        if (report.*state) chunks.push_back({.tag = tag, .bytes = *(report.*state)});
    }
    if (const std::optional<ServerFault>& fault = report.server_fault) {
        chunks.push_back({ChunkTag::server_later, fault->ticks, fault->ticks, fault->in_play});
        chunks.push_back({ChunkTag::server_later_rerun, fault->ticks, fault->ticks, fault->rerun});
    }
    return files::write_whole(FileKind::desync_report, report.header, chunks);
}

Result<DesyncReport> read_desync_report(ContainerReader& file) {
    Result<FileHeader> header = files::read_header(file, FileKind::desync_report);
    if (!header) return header.error();
    DesyncReport report{std::move(*header), {}};
    const Result<ChunkPlace> first = files::require_chunk(file, ChunkTag::desync);
    if (!first) return first.error();
    if (const Status read = files::read_record(file, *first, report.desync); !read) return read.error();
    if (!fits_game(report.desync, report.header)) return first->corrupt("the tick does not fit the game");

    std::optional<std::vector<std::byte>> later;
    const Status read = files::for_each_chunk(file, [&](const ChunkPlace& chunk) {
        if (chunk.tag == ChunkTag::server_later) return files::read_state(file, chunk, report.header, later.emplace());
        if (chunk.tag == ChunkTag::server_later_rerun && later) {
            report.server_fault = {chunk.first_tick, *std::exchange(later, std::nullopt)};
            return files::read_state(file, chunk, report.header, report.server_fault->rerun);
        }
        for (const auto& [tag, state] : report_states) {
            if (chunk.tag == tag) return files::read_state(file, chunk, report.header, (report.*state).emplace());
        }
        return file.check(chunk);
    });
    if (!read) return read.error();
    report.truncated = !file.finished();
    return report;
}

}  // namespace detent
