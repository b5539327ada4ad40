#pragma once

#include <detent/invite.hpp>
#include <detent/report_folder.hpp>
#include <detent/soak.hpp>

#include <atomic>
#include <filesystem>

namespace detent::detail {

struct SwarmOptions {
    Invite invite{};
    std::uint64_t seed = 1;
    int players = 1;
    int spectators = 0;
    Time duration{};                        ///< Counted from when every client is playing or has failed.
    std::string name = "swarm";             ///< Each client adds its number.
    std::filesystem::path resume_folder{};  ///< If empty, no token is kept.
    std::string report_folder{default_report_folder};
};

/// Plays headless clients over UDP in real time, until the time is up or `stop` is set, and then gives up their seats.
/// Fails if not one of them got to play. Ticks, inputs and rates cover only the measured time, and `recovered` means
/// that a client was still playing at its end. A client cannot see `dropped_ticks`.
[[nodiscard]] Result<SoakReport> swarm(const AnyGame& game, const SwarmOptions& options, const std::atomic<bool>& stop);

}  // namespace detent::detail
