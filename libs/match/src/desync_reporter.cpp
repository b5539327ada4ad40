#include "desync_reporter.hpp"

#include "evidence.hpp"

#include <detent/save.hpp>

#include <utility>

namespace detent::match {
namespace {

constexpr Time longest_quiet_time = std::chrono::hours(1);
constexpr std::size_t max_evidence_text_size = 200;

}  // namespace

bool DesyncReporter::begin(const Simulation& simulation, const ConfirmedTick& tick, std::uint64_t agreed_hash,
                           std::optional<int> seat, Time now) {
    if (!options_.on_report || report_ || now < quiet_until_) return false;
    // The first report of a bug says as much as the hundredth.
    quiet_until_ = now + std::exchange(quiet_time_, std::min(2 * quiet_time_, longest_quiet_time));
    DesyncReport& report =
        report_.emplace(DesyncReport{make_file_header(simulation, *options_.fingerprint), {}, tick.state.save()});
    report.desync = {.tick = tick.number,
                     .agreed_hash = agreed_hash,
                     .presence = {tick.seats.presence.begin(), tick.seats.presence.end()},
                     .inputs = {tick.seats.inputs.begin(), tick.seats.inputs.end()},
                     .client = {report.header.build, tick.hash},
                     .server = {std::nullopt, tick.server_hash}};
    if (seat) report.desync.seat = static_cast<std::uint16_t>(*seat);
    return true;
}

Status DesyncReporter::finish(Simulation& simulation, Bytes bytes) {
    Evidence evidence;
    if (const Status loaded = load_into(evidence, bytes); !loaded)
        return Error{"malformed evidence: " + loaded.error().message};
    Desync& desync = report_->desync;
    for (std::string* text : {&evidence.build.compiler, &evidence.build.platform, &evidence.build.detent_version}) {
        *text = printable(*text, max_evidence_text_size);
    }
    desync.server.build = evidence.build;
    if (evidence.stages.empty()) {
        hand_over(evidence.missing.view());
        return {};
    }

    const Schema& schema = report_->header.game.state;
    const auto is_too_long = [](const Stage& stage) { return stage.name.size() > max_stage_name_size; };
    const auto fits = [&](Bytes state) { return static_cast<bool>(Value::view(schema, state)); };
    if (!fits(evidence.agreed_state) || !fits(evidence.result) ||
        (evidence.fault && !(fits(evidence.fault->in_play) && fits(evidence.fault->rerun))) ||
        std::ranges::any_of(evidence.stages, is_too_long)) {
        return Error{"evidence that does not fit the game"};
    }
    desync.server.stages.assign(evidence.stages.begin(), evidence.stages.end());
    const Result<std::unique_ptr<AnyState>> state = simulation.load(evidence.agreed_state);
    if (state) desync.client.stages = simulation.trace(**state, desync.tick, desync.seats());
    report_->agreed_state = std::move(evidence.agreed_state);
    report_->server_result = std::move(evidence.result);
    report_->server_fault = std::move(evidence.fault);
    hand_over(state ? "" : "the game refuses the last agreed state as a " + state.error().message);
    return {};
}

void DesyncReporter::hand_over(std::string_view why) {
    if (!report_) return;
    report_->desync.missing = printable(why, max_evidence_text_size);
    options_.on_report(*std::exchange(report_, std::nullopt));
}

}  // namespace detent::match
