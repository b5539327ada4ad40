#include <detent/desync_report.hpp>

#include <detent/hash.hpp>
#include <detent/player.hpp>

#include <algorithm>

namespace detent {
namespace {

bool repeats_itself(const DesyncSide& side) { return side.stages.back().hash == side.hash; }

Diagnosis find_cause(const DesyncReport& report) {
    using Cause = Diagnosis::Cause;
    const auto& [client, server] = std::tie(report.desync.client, report.desync.server);
    const std::string points_to = ", which points to hidden state or corrupted memory on the ";
    if (report.agreed_state && hash_bytes(*report.agreed_state) != report.desync.agreed_hash) {
        return {Cause::server_not_reproducible,
                {},
                "the server's re-run does not reproduce the last agreed state" + points_to + "server"};
    }
    if (!server.stages.empty() && !repeats_itself(server)) {
        const bool both = !client.stages.empty() && !repeats_itself(client);
        return {Cause::server_not_reproducible,
                {},
                both ? "neither side's re-run reproduces its own result, which points to hidden state"
                     : "the server's re-run does not reproduce its own result" + points_to + "server"};
    }
    if (server.stages.empty() || client.stages.empty()) {
        return {
            Cause::unknown, {}, "the tick could not be re-run on both sides: " + printable(report.desync.missing, 200)};
    }
    if (!repeats_itself(client)) {
        return {Cause::client_not_reproducible,
                {},
                "the client's re-run does not reproduce its own result" + points_to + "client"};
    }
    const std::optional<std::string> stage = first_differing_stage(client.stages, server.stages);
    return {Cause::step_differs, stage,
            "each side reproduces its own result, so the step differs between the two builds or machines" +
                (stage ? ", first in stage \"" + *stage + '"' : "; mark its stages to narrow that down")};
}

}  // namespace

std::optional<std::string> first_differing_stage(std::span<const Stage> a, std::span<const Stage> b) {
    const auto [in_a, in_b] = std::ranges::mismatch(a, b);
    if (std::max(a.size(), b.size()) < 2 || (in_a == a.end() && in_b == b.end())) return std::nullopt;
    const std::string& name = in_a != a.end() ? in_a->name : in_b->name;
    return name.empty() ? "(before the first mark)" : printable(name, max_stage_name_size);
}

Diagnosis diagnose(const DesyncReport& report, ChangeLimits limits) {
    Diagnosis diagnosis = find_cause(report);
    const auto compare = [&](std::span<const std::byte> left, std::span<const std::byte> right) {
        const Result<Value> a = Value::view(report.header.game.state, left);
        const Result<Value> b = Value::view(report.header.game.state, right);
        return a && b ? field_changes(*a, *b, limits) : std::vector<FieldChange>();
    };
    if (report.client_result && report.server_result)
        diagnosis.changes = compare(*report.client_result, *report.server_result);
    if (const auto& fault = report.server_fault) diagnosis.server_changes = compare(fault->in_play, fault->rerun);
    return diagnosis;
}

Result<Rerun> rerun_desync(const AnyGame& game, const DesyncReport& report) {
    const Result<std::unique_ptr<Simulation>> simulation = simulate_file(game, report.header);
    if (!simulation) return simulation.error();
    if (!report.agreed_state) {
        return Error{"the report lacks the last agreed state: " +
                     (report.truncated ? "the file is truncated" : printable(report.desync.missing, 200))};
    }
    const Result<std::unique_ptr<AnyState>> state = load_file_state(**simulation, report.header, *report.agreed_state);
    if (!state) return state.error();
    std::vector<Stage> stages = (*simulation)->trace(**state, report.desync.tick, report.desync.seats());
    return Rerun{std::move(stages), (*state)->save()};
}

}  // namespace detent
