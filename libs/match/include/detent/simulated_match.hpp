#pragma once

#include <detent/any_match_client.hpp>
#include <detent/authority.hpp>
#include <detent/simulated_network.hpp>

#include <queue>

namespace detent {

/// One client's machine in a SimulatedMatch.
struct SimulatedClient {
    MatchClientOptions options{};
    LinkConditions link{};
    double clock_rate = 1;                                 ///< 1.01 is a clock that gains 1%.
    Time frame = Time(16'666'667);                         ///< Each frame takes this long, give or take 5%.
    std::function<void(AnyMatchClient&)> before_update{};  ///< The place to set input.
    std::function<void(AnyMatchClient&)> after_update{};
};

/// A real authority and real clients, each with its own clock and frames, on a SimulatedNetwork. For tests: the same
/// seed and calls give the same run, resume tokens included.
class SimulatedMatch {
public:
    /// The seed is `options.seed`. Fails as Authority::create does.
    [[nodiscard]] static Result<std::unique_ptr<SimulatedMatch>> create(const AnyGame& game,
                                                                        std::span<const std::byte> setup,
                                                                        AuthorityOptions options);

    /// Starts a client, and returns its number. The number of one that was killed is used again.
    std::size_t add_client(SimulatedClient spec);
    /// Ends it as a crash would.
    void kill(std::size_t client);
    void set_conditions(std::size_t client, const LinkConditions& conditions);
    /// The server's process gets no time for this long, starting now.
    void pause_server(Time duration) { server_wakes_ = now_ + duration; }

    void run_for(Time duration);

    [[nodiscard]] Time now() const { return now_; }
    [[nodiscard]] SimulatedNetwork& network() { return network_; }
    [[nodiscard]] Authority& authority() { return *authority_; }
    [[nodiscard]] AnyMatchClient& client(std::size_t number);

private:
    struct Machine {
        SimulatedClient spec;
        std::unique_ptr<Transport> transport;
        std::optional<AnyMatchClient> client;
        Time clock_origin{};
        Time wakes{};
    };
    using Wake = std::pair<Time, std::size_t>;

    explicit SimulatedMatch(std::uint64_t seed) : rng_(seed, 3), network_(seed) {}
    void run_frame(std::size_t number);

    Rng rng_;
    SimulatedNetwork network_;
    std::optional<Authority> authority_;
    std::vector<std::unique_ptr<Machine>> machines_;
    std::priority_queue<Wake, std::vector<Wake>, std::greater<>> wakes_;
    Time now_{};
    Time server_wakes_{};
};

}  // namespace detent
