#include <detent/probe.hpp>

#include "saved_state.hpp"

#include <detent/diff.hpp>
#include <detent/golden_run.hpp>
#include <detent/hash.hpp>
#include <detent/script.hpp>

#include <charconv>
#include <cstdio>

namespace detent {
namespace {

int give_up(const std::string& message) {
    std::fprintf(stderr, "%s\n", message.c_str());
    return 2;
}

void print_hashes(ScriptedRun& run, const Golden* recorded) {
    std::puts(hash_text(run.state().hash()).c_str());
    while (run.ticks() < golden_ticks) {
        run.step();
        std::puts(hash_text(run.state().hash()).c_str());
    }
    std::printf("golden %s\n", hash_text(run.folded_hash()).c_str());
    std::printf("recorded %s\n", hash_text(recorded == nullptr ? 0 : recorded->hash).c_str());
}

int print_first_difference(const AnyGame& game, const AnyState& state) {
    std::vector<std::byte> bytes;
    for (unsigned byte = 0; std::scanf("%2x", &byte) == 1;) bytes.push_back(static_cast<std::byte>(byte));
    const Result<Value> theirs = Value::view(game.info().state, bytes);
    if (!theirs) return give_up("the other platform's fields have other sizes: " + theirs.error().message);
    const detail::SavedState ours(game, state);
    for (const Difference& difference : diff(ours.value(), *theirs, 1)) std::puts(difference.to_string().c_str());
    return 0;
}

}  // namespace

int probe_main(const AnyGame& game, int argc, const char* const* argv) {
    const Result<std::unique_ptr<Simulation>> simulation = game.simulate(game.golden_setup());
    if (!simulation) return give_up(simulation.error().message);
    ScriptedRun run(**simulation, golden_seed);
    if (argc == 1) {
        print_hashes(run, game.info().golden);
        return 0;
    }

    const std::string_view command = argv[1];
    const std::string_view number = argc == 3 ? argv[2] : "";
    std::uint32_t ticks = 0;
    const bool parsed = std::from_chars(number.data(), number.data() + number.size(), ticks).ec == std::errc{};
    if (!parsed || (command != "state" && command != "diff")) return give_up("usage: probe [state TICKS | diff TICKS]");
    while (run.ticks() < ticks) run.step();
    if (command == "diff") return print_first_difference(game, run.state());
    for (const std::byte byte : run.state().save()) std::printf("%02x", std::to_integer<unsigned>(byte));
    return 0;
}

}  // namespace detent
