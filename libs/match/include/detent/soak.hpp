#pragma once

#include <detent/simulated_match.hpp>

namespace detent {

struct SoakOptions {
    std::uint64_t seed = 1;
    int players = 8;
    int spectators = 0;
    Time duration = std::chrono::seconds(60);
    LinkConditions link{};

    double skew = 0;  ///< Each client's clock gains or loses up to this share, which is at most 0.03.
    Time outage{};    ///< The first client's link is dead for this long, a third of the way through.
    Time pause{};     ///< The server stalls for this long, two thirds of the way through.
    Time churn{};     ///< About this often a client crashes or leaves, and returns within two seconds. Zero for never.
    /// The first client flips one bit in the result of this tick, or of the first one that it confirms after it.
    std::optional<std::uint32_t> corrupt_at{};

    MatchClientOptions client{};  ///< For all of them, apart from the name, the role and the token.
    AuthorityOptions server{};    ///< Apart from the seed and the number of spectators.

    /// Called after each client's each frame. Players come first, and keep their index when they return.
    std::function<void(int index, AnyMatchClient&)> on_frame{};
    /// Called about ten times a simulated second.
    std::function<void(Time elapsed)> on_progress{};
};

/// Rates count every header, and cover the time spent playing, so they leave out the snapshot that a join downloads.
struct SoakClientReport {
    double download_bytes_per_s = 0;
    double upload_bytes_per_s = 0;
    std::uint64_t joins = 0;
    std::uint64_t join_bytes = 0;
    std::uint64_t confirmed_ticks = 0;
    std::uint64_t rollbacks = 0;
    std::uint64_t rerun_ticks = 0;
    std::uint64_t inputs = 0;
    std::uint64_t late_inputs = 0;
    std::uint64_t desyncs = 0;
    /// It confirmed the last tick. Play goes on for up to 30 s, unmeasured, to let it.
    bool recovered = false;
    std::string last_ending;  ///< Why a connection last ended, other than by churn. The client then joins again.
    Time longest_join{};      ///< From starting to connect until playing.
};

struct SoakReport {
    std::uint64_t desyncs = 0;
    std::uint64_t server_ticks = 0;
    std::uint64_t dropped_ticks = 0;
    std::uint64_t final_hash = 0;
    double late_input_share = 0;
    double download_bytes_per_s = 0;  ///< The mean over the players.
    double upload_bytes_per_s = 0;
    bool recovered = false;  ///< All clients did.
    std::vector<SoakClientReport> clients;

    [[nodiscard]] bool passed() const { return desyncs == 0 && recovered; }
};

/// Plays a SimulatedMatch with a SyntheticPlayer in each seat. Fails for an option out of range or a bad setup.
[[nodiscard]] Result<SoakReport> soak(const AnyGame& game, std::span<const std::byte> setup,
                                      const SoakOptions& options);

}  // namespace detent
