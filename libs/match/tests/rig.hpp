#pragma once

#include <detent/match_client.hpp>
#include <detent/save.hpp>
#include <detent/simulated_match.hpp>

#include "shooter.hpp"

#include <gmock/gmock.h>

namespace detent::test {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

inline constexpr Time one_tick(16'666'667);

inline bool set_input(AnyMatchClient& client, const Shooter::Input& input) {
    std::array<std::byte, detail::flat_size<Shooter::Input>()> flat{};
    flatten_input(input, flat);
    return client.set_input(flat);
}

/// A simulated match of Shooter that keeps all that its server applied and noticed.
class Rig {
public:
    explicit Rig(AuthorityOptions options = {}, const Shooter::Setup& setup = {}) {
        options.on_tick = [this](const ClosedTick& tick) {
            applied.push_back(
                unflatten_input<Shooter::Input>(tick.seats.inputs.first(detail::flat_size<Shooter::Input>())));
            hashes.push_back(tick.hash);
        };
        options.on_notice = [this](const Notice& notice) { notices.push_back(describe(notice)); };
        match_ = *SimulatedMatch::create(game<Shooter>(), save(setup), std::move(options));
    }

    SimulatedMatch* operator->() { return match_.get(); }

    /// Adds a client, and runs until it has played for a while or has ended.
    AnyMatchClient& join(SimulatedClient spec = {}) {
        AnyMatchClient& client = match_->client(match_->add_client(std::move(spec)));
        for (int i = 0; i < 600 && client.phase() < MatchPhase::playing; ++i) match_->run_for(100ms);
        match_->run_for(2s);
        return client;
    }

    /// The server's.
    const Shooter::Fighter& fighter(int seat) { return match_->authority().state().as<Shooter>().fighters[seat]; }
    AuthorityStats stats() { return match_->authority().stats(); }

    std::vector<Shooter::Input> applied;  ///< For seat 0, by tick.
    std::vector<std::uint64_t> hashes;
    std::vector<std::string> notices;

private:
    std::unique_ptr<SimulatedMatch> match_;
};

inline const Shooter::Fighter& shown(const AnyMatchClient& client, int seat) {
    return client.state().as<Shooter>().fighters[seat];
}

MATCHER_P2(ended_with, reason, words, "") {
    if (!arg.ending()) return false;
    *result_listener << "ended with: " << arg.ending()->message;
    return arg.ending()->reason == reason && arg.ending()->message.find(words) != std::string::npos;
}

}  // namespace detent::test
