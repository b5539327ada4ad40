#include "commands.hpp"
#include "json_output.hpp"

#include <detent/golden_run.hpp>
#include <detent/hash.hpp>

namespace detent::detail {
namespace {

int run_golden_command(const AnyGame& game, bool json) {
    const Result<GoldenOutcome> outcome = run_golden(game);
    const Status verdict = outcome ? compare_golden(game, *outcome) : outcome.error();
    if (json) {
        Json result{{"passed", static_cast<bool>(verdict)}, {"ticks", golden_ticks}};
        if (outcome) result.update({{"hash", hash_text(outcome->hash)}, {"fact", outcome->fact}});
        if (const Golden* recorded = game.info().golden) result["recorded"] = hash_text(recorded->hash);
        if (!verdict) result["error"] = verdict.error().message;
        print_json(result);
    } else if (verdict) {
        fmt::print("golden {} holds after {} ticks: {}\n", hash_text(outcome->hash), golden_ticks, outcome->fact);
    } else {
        fmt::print("{}\n", verdict.error().message);
    }
    return verdict ? exit_success : exit_check_failed;
}

}  // namespace

void add_golden_command(Command parent, const Tool& tool) {
    const Command command = parent.subcommand(
        "golden", "Plays 1,000 scripted ticks and compares their hash with the one recorded in the source.",
        tool.program + " golden");
    const auto json = std::make_shared<bool>();
    command.flag("--json", *json, "Print the result as JSON");
    command.action([&tool, json]() -> Result<int> { return run_golden_command(tool.game, *json); });
}

}  // namespace detent::detail
