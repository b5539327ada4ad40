#include <detent/fingerprint.hpp>

#include <detent/hash.hpp>
#include <detent/script.hpp>

namespace detent {

Result<Fingerprint> fingerprint(const AnyGame& game) {
    const Result<std::unique_ptr<Simulation>> simulation = game.simulate(game.golden_setup());
    if (!simulation) return simulation.error();
    ScriptedRun run(**simulation, 0);
    while (run.ticks() < fingerprint_ticks) run.step();

    const GameInfo& info = game.info();
    const std::array parts{hash(std::string(info.name)),
                           hash(info.max_players),
                           hash(info.ticks_per_second),
                           hash(info.setup),
                           hash(info.input),
                           hash(info.state)};
    return Fingerprint{.schema = hash(parts), .sources = info.source_digest, .behaviour = run.folded_hash()};
}

std::string_view explain_difference(const Fingerprint& a, const Fingerprint& b) {
    if (a.schema != b.schema) return "they are different games, or versions with different fields";
    if (a.sources != b.sources) return "they were built from different versions of the simulation's sources";
    return "the same sources give different results, so one of them is miscompiled or uses another version of Detent";
}

}  // namespace detent
