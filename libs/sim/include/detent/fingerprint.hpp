#pragma once

#include <detent/any_game.hpp>

namespace detent {

/// Tells whether two builds of a game can share a match. It has three parts, so that a refusal can say what differs.
struct Fingerprint {
    std::uint64_t schema = 0;     ///< The game's name, seats, tick rate, and the fields of Setup, Input and State.
    std::uint64_t sources = 0;    ///< The text of the simulation's sources, line endings aside.
    std::uint64_t behaviour = 0;  ///< The first `fingerprint_ticks` ticks of a scripted run.
    DETENT_FIELDS(Fingerprint, schema, sources, behaviour)

    bool operator==(const Fingerprint&) const = default;
};

inline constexpr std::uint32_t fingerprint_ticks = 60;

/// Runs the game briefly, so compute it once. Fails as AnyGame::simulate does.
[[nodiscard]] Result<Fingerprint> fingerprint(const AnyGame& game);

/// Says in words how two unequal fingerprints differ.
[[nodiscard]] std::string_view explain_difference(const Fingerprint& a, const Fingerprint& b);

}  // namespace detent
