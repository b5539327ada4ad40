#pragma once

#include <detent/any_game.hpp>

namespace detent {

/// A way in which a game's tick is not a function of its state, setup and seats alone.
struct CheckFailure {
    enum class Kind : std::uint8_t {
        rewind,      ///< Running a tick again from a copy gave another result.
        interleave,  ///< Another match in the same process changed the result.
        scratch,     ///< A fresh Scratch gave another result than a used one.
        rejoin,      ///< Continuing from saved bytes gave another result, or they did not load.
        nan,         ///< The state holds a NaN.
    };

    Kind kind = Kind::rewind;
    std::uint64_t seed = 0;
    std::optional<std::uint32_t> tick;  ///< The first bad tick. Empty if `start` is at fault.
    std::string field;                  ///< The first bad field, such as `players[3].velocity.x`. Empty if none loaded.
    std::string detail;

    [[nodiscard]] std::string_view kind_name() const;
    /// What failed, where, and what usually causes it.
    [[nodiscard]] std::string to_string() const;
};

/// Plays a scripted match and repeats each tick in every way that rollback, a late join or a server would.
/// Gives the first failure, or nothing if all is well. It is an error if the game cannot start on this setup.
[[nodiscard]] Result<std::optional<CheckFailure>> check(const AnyGame& game, std::span<const std::byte> setup,
                                                        std::uint64_t seed, std::uint32_t ticks);

}  // namespace detent
