#include "rig.hpp"

namespace detent::test {
namespace {

std::vector<std::uint16_t> orders_applied(const Rig& rig) {
    std::vector<std::uint16_t> orders;
    for (const Shooter::Input& input : rig.applied)
        orders.insert(orders.end(), input.orders->begin(), input.orders->end());
    return orders;
}

Shooter::Input order(std::uint16_t number) { return {.orders = FixedVector<std::uint16_t, 2>{number}}; }

Shooter::Input tap() { return {.shoot = true}; }

TEST(Once, SeveralBetweenTwoTicksAllFireInOrder) {
    Rig rig;
    AnyMatchClient& client = rig.join({.link = {60ms}});
    for (const Shooter::Input& input : {tap(), order(1), tap(), order(2), order(3), Shooter::Input{}}) {
        EXPECT_TRUE(set_input(client, input));
    }
    rig->run_for(1s);
    EXPECT_EQ(rig.fighter(0).shots, 2U);
    EXPECT_THAT(orders_applied(rig), ElementsAre(1, 2, 3));
}

TEST(Once, FiresOnceHoweverManyTicksOneFrameCovers) {
    Rig rig;
    set_input(rig.join({.frame = 60ms}), tap());
    rig->run_for(1s);
    EXPECT_EQ(rig.fighter(0).shots, 1U);
}

TEST(Once, ALateOneFiresOnTheFirstTickAfterItArrives) {
    Rig rig;
    AnyMatchClient& client = rig.join({.link = {100ms}});
    rig->set_conditions(0, {.loss = 1});
    set_input(client, tap());
    rig->run_for(300ms);
    EXPECT_EQ(rig.fighter(0).shots, 0U);
    // The server's next datagram shows no progress, and the client's next but one repairs it.
    rig->set_conditions(0, {});
    rig->run_for(5 * one_tick);
    EXPECT_EQ(rig.fighter(0).shots, 1U);
    rig->run_for(1s);
    EXPECT_EQ(rig.fighter(0).shots, 1U);
    EXPECT_EQ(shown(client, 0).shots, 1U);
}

TEST(Once, NoneIsLostOrDoubledByLossOutagesPausesOrDesyncs) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Rig rig({.seed = seed});
        Rng rng(seed);
        const LinkConditions link{200ms, 40ms, 0.25, 0.1, 0.1};
        AnyMatchClient& client = rig.join({.link = link, .frame = std::chrono::milliseconds(rng.between(4, 40))});
        std::uint32_t taps = 0;
        std::vector<std::uint16_t> orders;
        for (std::uint16_t step = 0; step < 1500; ++step) {
            if (rng.chance(1, 8) && set_input(client, tap())) ++taps;
            if (rng.chance(1, 8) && set_input(client, order(step))) orders.push_back(step);
            if (step == 300) rig->set_conditions(0, {.loss = 1});
            if (step == 500) rig->set_conditions(0, link);
            if (step == 800) rig->pause_server(700ms);
            if (step == 1000) {
                ASSERT_TRUE(client.tamper(save(Shooter::State{})));
            }
            rig->run_for(10ms);
        }
        rig->run_for(5s);
        EXPECT_GT(taps, 100U);
        EXPECT_EQ(rig.fighter(0).shots, taps) << "seed " << seed;
        EXPECT_EQ(shown(client, 0).shots, taps) << "seed " << seed;
        EXPECT_EQ(orders_applied(rig), orders) << "seed " << seed;
        EXPECT_EQ(client.stats().desyncs, 1U);
    }
}

TEST(Once, IsRefusedRatherThanLostWhenItCannotBeQueued) {
    Rig rig;
    AnyMatchClient& client = rig->client(rig->add_client({}));
    EXPECT_FALSE(set_input(client, tap()));
    EXPECT_TRUE(set_input(client, {}));
    rig->run_for(1s);
    std::uint32_t accepted = 0;
    for (int i = 0; i < 300; ++i) accepted += set_input(client, tap()) ? 1 : 0;
    EXPECT_EQ(accepted, 256U);
    rig->run_for(5s);
    EXPECT_EQ(rig.fighter(0).shots, accepted);
    EXPECT_TRUE(set_input(client, tap()));
}

TEST(StandIn, RepeatsHeldKeysThenDecaysThemAndKeepsTheAim) {
    Rig rig({.input_hold = 200ms});
    AnyMatchClient& client = rig.join();
    set_input(client, {.move = 1, .run = true, .aim = 777, .shoot = true});
    rig->run_for(500ms);
    rig->kill(0);
    rig->run_for(1s);
    const AuthorityStats stats = rig.stats();
    const std::size_t first_stand_in = rig.applied.size() - stats.late_inputs;
    EXPECT_EQ(rig.applied[first_stand_in + 11].move, 1);
    EXPECT_EQ(rig.applied[first_stand_in + 12].move, 0);
    EXPECT_FALSE(rig.applied.back().run);
    EXPECT_EQ(*rig.applied.back().aim, 777);
    EXPECT_EQ(rig.fighter(0).shots, 1U);
}

TEST(StandIn, ItsOwnerLearnsOfEachOne) {
    Rig rig;
    std::uint64_t told = 0;
    SimulatedClient spec{.link = {80ms}};
    spec.options.on_confirmed = [&](const ConfirmedTick& tick) { told += tick.own_input_late ? 1 : 0; };
    const AnyMatchClient& client = rig.join(spec);
    EXPECT_EQ(told, 0U);
    rig->set_conditions(0, {.loss = 1});
    rig->run_for(400ms);
    rig->set_conditions(0, {80ms});
    rig->run_for(2s);
    EXPECT_NEAR(static_cast<double>(told), 22, 3);
    EXPECT_EQ(told, rig.stats().late_inputs);
    EXPECT_EQ(told, client.stats().late_inputs);
}

TEST(StandIn, IsForeseenByTheOtherClients) {
    Rig rig({.input_hold = 300ms});
    set_input(rig.join(), {.move = 1});
    const AnyMatchClient& other = rig.join({.link = {200ms}});
    rig->kill(0);
    const std::uint64_t rollbacks = other.stats().rollbacks;
    rig->run_for(2s);
    EXPECT_EQ(rig.applied.back().move, 0);
    EXPECT_EQ(other.stats().rollbacks, rollbacks);
}

}  // namespace
}  // namespace detent::test
