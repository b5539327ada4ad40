// A server and a client in one frame loop, as a studio's own engine would run them.

#include "rig.hpp"

#include <detent/lagged_transport.hpp>
#include <detent/local_link.hpp>

namespace detent::test {
namespace {

class Embedded : public testing::Test {
protected:
    Embedded() { server.add_transport(*link.server); }

    void play(Time duration) {
        for (const Time end = now + duration; now < end; now += one_tick) {
            server.update(now);
            client.update(now);
            client.for_each_event([&](const MatchEvent<Shooter>& event) {
                if (event.status == EventStatus::predicted) heard.push_back(event.event.aim);
            });
        }
    }

    LocalLink link = make_local_link();
    LaggedTransport lagged{*link.client};
    Authority server = *Authority::create(game<Shooter>(), save(Shooter::Setup{.ballast = 200'000}),
                                          {.secure_random = [](std::span<std::byte> /*token*/) {}});
    MatchClient<Shooter> client{lagged};
    Time now = -5s;
    std::vector<std::uint16_t> heard;
};

TEST_F(Embedded, PlaysInTheGamesOwnTypes) {
    play(300ms);
    ASSERT_EQ(client.phase(), MatchPhase::playing);
    client.set_input({.move = 2, .aim = 7, .shoot = true});
    play(1s);
    EXPECT_EQ(client.setup().ballast, 200'000U);
    EXPECT_EQ(client.state().fighters[0].position, client.previous_state().fighters[0].position + 2);
    EXPECT_EQ(client.confirmed_state().fighters[0].shots, 1U);
    EXPECT_THAT(heard, ElementsAre(7));
    EXPECT_LE(client.stats().predicted_ticks, 4);
    EXPECT_EQ(server.stats().late_inputs, 0U);
}

TEST_F(Embedded, CarriesOnAfterTheWholeProcessHasStalled) {
    for (const bool client_wakes_first : {false, true}) {
        play(6s);
        server.update(now);
        now += 30s;
        if (client_wakes_first) client.update(now);
        play(1500ms);
        const std::uint64_t late = server.stats().late_inputs;
        play(1s);
        ASSERT_EQ(client.phase(), MatchPhase::playing);
        EXPECT_EQ(server.stats().late_inputs, late);
        EXPECT_LE(client.stats().predicted_ticks, 4);
    }
}

TEST_F(Embedded, ALaggedTransportAddsDelayAndLoss) {
    lagged.set_conditions({200ms, 10ms, 0.3, 0.1, 0.1});
    play(10s);
    const MatchClientStats stats = client.stats();
    EXPECT_EQ(stats.link.round_trip, 200ms);
    EXPECT_GE(stats.predicted_ticks, 12);
    EXPECT_GT(stats.late_inputs, 0U);
    EXPECT_EQ(stats.desyncs, 0U);
    client.leave();
    play(1s);
    EXPECT_EQ(server.players()[0].status, Player::Status::vacant);
}

TEST_F(Embedded, ALaggedTransportLimitsTheBandwidth) {
    lagged.set_conditions({.bytes_per_second = 100'000});
    play(2s);
    EXPECT_EQ(client.phase(), MatchPhase::downloading);
    play(1s);
    EXPECT_EQ(client.phase(), MatchPhase::playing);
}

TEST_F(Embedded, DestroyingOneEndDisconnectsTheOther) {
    play(1s);
    link.server.reset();
    client.update(now);
    EXPECT_THAT(client, ended_with(Reason::lost, "lost"));
}

}  // namespace
}  // namespace detent::test
