// Whole matches over real ENet, with the server on a thread of the test.

#include "guests.hpp"

#include <detent/server.hpp>

#include <gmock/gmock.h>

namespace detent::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class Online : public testing::Test {
protected:
    void host(std::uint32_t ballast = 0) {
        server.emplace(*Server::create(game<Drift>(), save(Drift::Setup{ballast}), options));
        invite = server->invite().value_or(Invite{});
    }

    ServerOptions options{.listen = Address{"127.0.0.1", 0}, .quiet = true, .record = false};
    std::optional<EmbeddedServer> server;
    Invite invite;
    Guests guests;
};

TEST_F(Online, AloneThereIsNoPortAndNoInvite) {
    options.listen.reset();
    host();
    EXPECT_FALSE(server->invite());
    const Guests::Client& player = guests.add(server->transport());
    ASSERT_TRUE(guests.plays(player, 10));
    EXPECT_EQ(player.confirmed_state().joins, 1);
}

TEST_F(Online, AFriendAndASpectatorJoinTheHost) {
    host();
    const Guests::Client& player = guests.add(server->transport());
    ASSERT_TRUE(guests.plays(player));
    const Guests::Client& visitor = guests.add(invite, {.name = "Ada"});
    const Guests::Client& spectator = guests.add(invite, {.spectate = true});
    ASSERT_TRUE(guests.plays(visitor, 10) && guests.plays(spectator, 10));
    EXPECT_EQ(visitor.seat(), 1);
    EXPECT_EQ(spectator.seat(), std::nullopt);
    EXPECT_EQ(spectator.confirmed_state().joins, 2);
    EXPECT_EQ(player.players()[1].name, "Ada");
    EXPECT_EQ(player.stats().desyncs + visitor.stats().desyncs + spectator.stats().desyncs, 0);
}

TEST_F(Online, AMegabyteJoinAtTwentyPercentLossDoesNotPauseTheMatch) {
    host(1 << 20);
    const Guests::Client& early = guests.add(invite);
    ASSERT_TRUE(guests.plays(early));

    guests.relay.emplace(invite).conditions = {.round_trip = 60ms, .jitter = 10ms, .loss = 0.2};
    const Guests::Client& late = guests.add(guests.relay->invite());
    ASSERT_TRUE(guests.until([&] { return late.phase() != MatchPhase::connecting; }));
    const std::uint64_t before = early.stats().confirmed_ticks;
    ASSERT_TRUE(guests.until([&] { return late.phase() != MatchPhase::downloading; }));
    EXPECT_GE(early.stats().confirmed_ticks, before + 15);

    ASSERT_TRUE(guests.plays(late, 30)) << guests.ending_of(late).message;
    EXPECT_GE(late.stats().link.bytes_received, 1 << 20);
    EXPECT_TRUE(late.confirmed_state().ballast == early.confirmed_state().ballast);
    EXPECT_EQ(late.stats().desyncs + early.stats().desyncs, 0);
}

TEST_F(Online, EachRefusalHasItsPlainMessage) {
    options.match.max_players = 1;
    host();
    const auto expect_refusal = [&](const Guests::Client& client, Reason reason, const char* words) {
        const Ending ending = guests.ending_of(client);
        EXPECT_EQ(ending.reason, reason);
        EXPECT_THAT(ending.message, HasSubstr(words));
    };
    expect_refusal(guests.add(Identity::generate().invite(invite.address)), Reason::wrong_invite, "invite");

    Fingerprint stale = *fingerprint(game<Drift>());
    ++stale.sources;
    expect_refusal(guests.add(invite, {.fingerprint = stale}), Reason::different_build, "different builds");

    ASSERT_TRUE(guests.plays(guests.add(invite)));
    expect_refusal(guests.add(invite), Reason::full, "full");

    server.reset();
    const Time start = real_time();
    expect_refusal(guests.add(invite), Reason::unreachable, "no server answered");
    EXPECT_LT(real_time() - start, 30s);
}

TEST_F(Online, AFastServerCannotListen) {
    options.fast = true;
    EXPECT_FALSE(Server::create(game<Drift>(), save(Drift::Setup{}), options));
}

TEST_F(Online, AServerThatFallsBehindStillStopsOnItsLastTick) {
    options.ticks = 4;
    options.match.on_tick = [](const ClosedTick& tick) { std::this_thread::sleep_for(tick.number == 0 ? 200ms : 0ms); };
    const std::unique_ptr<Server> slow = *Server::create(game<Drift>(), save(Drift::Setup{}), options);
    slow->run(false);
    EXPECT_EQ(slow->authority().tick(), 4);
}

}  // namespace
}  // namespace detent::test
