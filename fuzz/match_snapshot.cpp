// A joiner's snapshot. Whatever loads can be stepped.

#include "match_games.hpp"

#include "libs/match/src/snapshot.hpp"

namespace {

detent::Simulation& snapshot_simulation() {
    const detent::AnyGame& game = detent::game<detent::test::Shooter>();
    static const std::unique_ptr<detent::Simulation> simulation = *game.simulate(game.golden_setup());
    return *simulation;
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    using namespace detent;
    const std::unique_ptr<AnyState> state = snapshot_simulation().start(0);
    match::TickRow row(snapshot_simulation().game().info());
    row.presence[0] = Presence::present;
    row.hash = state->hash();
    fuzz::add_seeds(*argc, *argv, {match::write_snapshot(*state, row)});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace detent;
    Result<match::Snapshot> snapshot = match::read_snapshot(snapshot_simulation(), fuzz::as_bytes(data, size));
    if (snapshot) snapshot_simulation().step(*snapshot->state, 0, snapshot->row.seats());
    return 0;
}
