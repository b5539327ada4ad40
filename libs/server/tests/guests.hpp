#pragma once

#include "drift.hpp"
#include "relay.hpp"

#include <detent/match_client.hpp>
#include <detent/udp_transport.hpp>

#include <list>

namespace detent::test {

/// Clients of Drift that play in the test's own thread.
class Guests {
public:
    using Client = MatchClient<Drift>;

    Client& add(Transport& transport, MatchClientOptions options = {}) {
        return clients_.emplace_back(transport, std::move(options));
    }

    Client& add(const Invite& invite, MatchClientOptions options = {}) {
        return add(*transports_.emplace_back(*connect_udp(invite)), std::move(options));
    }

    [[nodiscard]] bool until(const std::function<bool()>& condition) {
        return eventually([&] {
            for (Client& client : clients_) {
                client.set_input({.move = 1, .aim = ++aim_});
                client.update(real_time());
            }
            if (relay) relay->pump();
            return condition();
        });
    }

    [[nodiscard]] bool plays(const Client& client, std::uint64_t ticks = 1) {
        const std::uint64_t goal = client.stats().confirmed_ticks + ticks;
        const auto done = [&] {
            return client.phase() == MatchPhase::playing && client.stats().confirmed_ticks >= goal;
        };
        return until([&] { return done() || client.ending(); }) && !client.ending();
    }

    [[nodiscard]] Ending ending_of(const Client& client) {
        return until([&] { return client.ending().has_value(); }) ? *client.ending() : Ending{{}, "it never ended"};
    }

    std::optional<Relay> relay;

private:
    std::vector<std::unique_ptr<Transport>> transports_;
    std::list<Client> clients_;
    std::uint16_t aim_ = 0;
};

}  // namespace detent::test
