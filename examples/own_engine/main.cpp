// A match driven from an engine's own frame loop, with detent::match and detent::net alone. To be whole, this one
// process also hosts the match, on loopback; a dedicated server would be detent::server_main.

#include "race.hpp"

#include <detent/authority.hpp>
#include <detent/match_client.hpp>
#include <detent/udp_transport.hpp>

#include <iostream>
#include <thread>

namespace {

/// What a Godot node or an Unreal actor would be.
class RaceNode {
public:
    explicit RaceNode(std::unique_ptr<detent::Transport> transport)
        : transport_(std::move(transport)), match_(*transport_) {}

    /// The engine calls this once a frame, at any rate. Gives an exit code once the match is over.
    std::optional<int> process(detent::Time now) {
        match_.set_input({.run = true});
        match_.update(now);
        if (match_.ending()) {
            std::cerr << match_.ending()->message << '\n';
            return 1;
        }
        if (!match_.has_state() || !match_.seat()) return std::nullopt;

        const auto seat = static_cast<std::size_t>(*match_.seat());
        sprite_x_ = detent::lerp(match_.previous_state().x[seat], match_.state().x[seat], match_.fraction());

        std::optional<int> exit_code;
        match_.for_each_event([&](const detent::MatchEvent<Race>& finish) {
            if (finish.status == detent::EventStatus::predicted)
                std::cout << "a fanfare plays at x = " << sprite_x_ << '\n';
            if (finish.status != detent::EventStatus::confirmed) return;
            std::cout << "the server agrees that seat " << finish.event.finisher << " has finished\n";
            exit_code = match_.stats().desyncs == 0 ? 0 : 1;
        });
        return exit_code;
    }

private:
    std::unique_ptr<detent::Transport> transport_;
    detent::MatchClient<Race> match_;
    float sprite_x_ = 0;
};

}  // namespace

int main() {
    // Each of these gives a Result. A real game shows its error; `*` stops the program with it.
    const detent::Identity identity = detent::Identity::generate();
    const auto socket = *detent::listen_udp({"127.0.0.1", 0}, identity);
    detent::Authority server = *detent::Authority::create(detent::game<Race>(), detent::save(Race::Setup{}),
                                                          {.secure_random = detent::fill_random});
    server.add_transport(*socket);

    const std::string invite = identity.invite({"127.0.0.1", socket->port()}).text();
    RaceNode node(*detent::connect_udp(*detent::parse_invite(invite)));

    for (;;) {
        const detent::Time now = std::chrono::steady_clock::now().time_since_epoch();
        server.update(now);
        if (const std::optional<int> exit_code = node.process(now)) return *exit_code;
        std::this_thread::sleep_for(std::chrono::milliseconds(7));
    }
}
