#include <detent/game_options.hpp>

namespace detent {

void GameOptions::declare(Command command) const {
    if (declare_) declare_(command);
}

Result<std::unique_ptr<Simulation>> GameOptions::simulate(const AnyGame& game) const {
    if (!setup_) return game.simulate(game.default_setup());
    const Result<std::vector<std::byte>> setup = setup_();
    if (!setup) return setup.error();
    return game.simulate(*setup);
}

}  // namespace detent
