#include <detent/golden_run.hpp>

#include "saved_state.hpp"

#include <detent/diff.hpp>
#include <detent/hash.hpp>
#include <detent/script.hpp>

#include <algorithm>

namespace detent {
namespace {

/// For a game with no `describe`. A generator's bits mean nothing to a reader, so any other field is preferred.
std::string first_change(const Value& first, const Value& last) {
    const std::vector<Difference> changes = diff(first, last, 64);
    if (changes.empty()) return "the state ends as it began";
    const auto is_readable = [](const Difference& change) {
        return change.right.bytes().size() != 8 || !change.path.ends_with(".state");
    };
    const auto readable = std::ranges::find_if(changes, is_readable);
    const Difference& change = readable == changes.end() ? changes.front() : *readable;
    return change.path + " ends at " + change.right.to_string();
}

std::string as_source(std::uint64_t hash, std::string_view fact) {
    std::string text = "{" + hash_text(hash) + ", \"";
    for (const char character : fact) {
        if (character == '"' || character == '\\' || character == '\n') text += '\\';
        text += character == '\n' ? 'n' : character;
    }
    return text + "\"}";
}

}  // namespace

Result<GoldenOutcome> run_golden(const AnyGame& game) {
    const Result<std::unique_ptr<Simulation>> simulation = game.simulate(game.golden_setup());
    if (!simulation) return simulation.error();
    ScriptedRun run(**simulation, golden_seed);
    const detail::SavedState first(game, run.state());
    while (run.ticks() < golden_ticks) run.step();
    const detail::SavedState last(game, run.state());
    if (const std::optional<std::string> path = find_nan(last.value())) {
        return Error{"the golden run ends with a NaN in " + *path +
                     ", and CPUs give NaNs different bits; `check` finds the tick"};
    }
    std::string fact = (*simulation)->describe(run.state());
    if (fact.empty()) fact = first_change(first.value(), last.value());
    return GoldenOutcome{.hash = run.folded_hash(), .fact = std::move(fact)};
}

Status compare_golden(const AnyGame& game, const GoldenOutcome& outcome) {
    const Golden* recorded = game.info().golden;
    const std::string now = as_source(outcome.hash, outcome.fact);
    if (recorded == nullptr) {
        return Error{
            "no golden number is recorded yet. Add this to the game's struct:\n"
            "    static constexpr detent::Golden golden" +
            now + ";"};
    }
    if (recorded->hash == outcome.hash && recorded->fact == outcome.fact) return {};
    const std::string place = std::string(recorded->file) + ':' + std::to_string(recorded->line);
    if (recorded->hash == 0) return Error{place + ": no golden number is recorded yet. Record it there:\n    " + now};
    return Error{place + ": the golden run has changed\n    recorded: " + as_source(recorded->hash, recorded->fact) +
                 "\n    now:      " + now +
                 "\nIf you changed the simulation on purpose, record the new value there and say why in the commit.\n"
                 "If you did not, this build would desync."};
}

}  // namespace detent
