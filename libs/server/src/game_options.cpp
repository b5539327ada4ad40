#include <detent/game_options.hpp>

namespace detent {

void GameOptions::declare(Command command) const {
    if (declare_) declare_(command);
}

Result<std::vector<std::byte>> GameOptions::setup(const AnyGame& game) const {
    if (!setup_) return game.default_setup();
    return setup_();
}

Result<std::unique_ptr<Simulation>> GameOptions::simulate(const AnyGame& game) const {
    const Result<std::vector<std::byte>> bytes = setup(game);
    if (!bytes) return bytes.error();
    return game.simulate(*bytes);
}

}  // namespace detent
