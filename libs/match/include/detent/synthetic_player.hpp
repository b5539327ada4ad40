#pragma once

#include <detent/any_match_client.hpp>

namespace detent {

/// Seeded input for a headless client, as costly to send as a person's. It is vary_input() and the game's own `script`,
/// except that each 16-bit Sticky is an aim, which moves on 85% of ticks: mostly by a little, often by a lot.
class SyntheticPlayer {
public:
    SyntheticPlayer(const AnyGame& game, std::uint64_t seed);

    /// Call before each update(). Gives the client a new input once for each tick that it has moved on.
    void drive(AnyMatchClient& client);

    /// The next flat input, valid until the next call.
    [[nodiscard]] std::span<const std::byte> next(const Simulation& simulation, const AnyState& state,
                                                  std::uint32_t tick, int seat);

private:
    const InputLayout* layout_;
    Rng rng_;
    std::vector<std::byte> suggestion_;
    std::vector<std::byte> input_;
    std::vector<std::byte> aims_;
    std::optional<std::uint32_t> last_tick_;
};

}  // namespace detent
