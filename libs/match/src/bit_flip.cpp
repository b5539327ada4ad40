#include "bit_flip.hpp"

namespace detent::match {

std::unique_ptr<AnyState> with_a_bit_flipped(const Simulation& simulation, const AnyState& state) {
    constexpr int max_tries = 1000;
    Rng rng(state.hash());
    std::vector<std::byte> bytes = state.save();
    for (int tries = 0; tries < max_tries && !bytes.empty(); ++tries) {
        std::byte& byte = rng.pick(bytes);
        const std::byte bit = std::byte{1} << rng.below(8);
        byte ^= bit;
        if (Result<std::unique_ptr<AnyState>> flipped = simulation.load(bytes)) return std::move(*flipped);
        byte ^= bit;
    }
    return nullptr;
}

}  // namespace detent::match
