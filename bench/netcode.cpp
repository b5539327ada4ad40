// The arena on the simulated network. These figures are the same on every machine.

#include "compare.hpp"

#include <arena/arena.hpp>
#include <arena/level_file.hpp>

#include <detent/save.hpp>
#include <detent/soak.hpp>

#include <algorithm>

namespace detent::bench {
namespace {

using namespace std::chrono_literals;

SoakReport soak_arena(const std::string& name, const SoakOptions& options) {
    arena::Setup setup{*arena::load_level("city"), {}};
    setup.rules.match.bots = 0;
    SoakReport report = *soak(game<arena::Arena>(), save(setup), options);
    const auto stuck = std::ranges::count(report.clients, false, &SoakClientReport::recovered);
    report_at_most(name + ": desyncs and stuck clients", static_cast<double>(report.desyncs + stuck), 0);
    return report;
}

void netcode_bandwidth() {
    for (const auto& [players, most] : {std::pair{8, 10.0}, {16, 15.0}, {64, 40.0}}) {
        const std::string name = std::to_string(players) + " players, 100 ms";
        const SoakReport report = soak_arena(name, {.players = players, .duration = 20s, .link = {100ms}});
        report_at_most(name + ": download, kB/s", report.download_bytes_per_s / 1000, most);
        report_at_most(name + ": upload, kB/s", report.upload_bytes_per_s / 1000, 7);
    }
}

void netcode_trouble() {
    const std::string poor = "16 players, 150 ms, 20 ms jitter, 5% loss";
    const SoakReport report = soak_arena(poor, {.players = 16, .link = {150ms, 20ms, 0.05}});
    report_at_most(poor + ": late, %", 100 * report.late_input_share, 1);

    SoakOptions terrible{.duration = 30s, .link = {300ms, 0ms, 0.2}, .outage = 2s};
    const SoakReport outage = soak_arena("300 ms, 20% loss, 2 s outage", terrible);
    report_at_most("ticks that this cost the others",
                   30.0 * arena::tick_rate - static_cast<double>(outage.server_ticks), 0);
    terrible.pause = 500ms;
    soak_arena("the same with a 500 ms pause", terrible);
}

const Suite netcode_bandwidth_suite("netcode-bandwidth", netcode_bandwidth);
const Suite netcode_trouble_suite("netcode-trouble", netcode_trouble);

}  // namespace
}  // namespace detent::bench
