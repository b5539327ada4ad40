#include "rig.hpp"

#include <detent/synthetic_player.hpp>

namespace detent::test {
namespace {

SimulatedClient busy_client(std::uint64_t seed, const LinkConditions& link) {
    auto drive = [player = SyntheticPlayer(game<Shooter>(), seed)](AnyMatchClient& client) mutable {
        player.drive(client);
    };
    return {.link = link, .before_update = drive};
}

/// From set_input() until the client's own screen shows it.
std::uint32_t ticks_until_shown(const MatchClientOptions& options) {
    Rig rig;
    AnyMatchClient& client = rig.join({.options = options, .link = {200ms}, .frame = 2ms});
    set_input(client, {.aim = 9});
    const std::uint32_t start = client.tick();
    for (int i = 0; i < 1000 && shown(client, 0).aim != 9; ++i) rig->run_for(1ms);
    return client.tick() - start;
}

TEST(Prediction, ShowsOwnInputOnTheNextTick) { EXPECT_EQ(ticks_until_shown({}), 1U); }

TEST(Prediction, InputDelayPostponesItByThatManyTicks) { EXPECT_EQ(ticks_until_shown({.input_delay = 3}), 4U); }

TEST(Prediction, WhenOffItTakesARoundTrip) { EXPECT_NEAR(ticks_until_shown({.max_prediction = 0s}), 15, 2); }

TEST(Prediction, InputDelayShortensRollbacks) {
    Rig rig;
    const AnyMatchClient& prompt = rig.join({.link = {150ms}});
    const AnyMatchClient& delayed = rig.join({.options = {.input_delay = 4}, .link = {150ms}});
    const AnyMatchClient& covered = rig.join({.options = {.input_delay = 20}, .link = {150ms}});
    rig.join(busy_client(1, {}));
    EXPECT_NEAR(prompt.stats().predicted_ticks - delayed.stats().predicted_ticks, 4, 1);
    EXPECT_GT(prompt.stats().rollbacks, 50U);
    EXPECT_EQ(covered.stats().rollbacks, 0U);
    EXPECT_EQ(covered.state().hash(), rig.hashes[covered.tick() - 1]);
}

TEST(Prediction, NeverRollsBackForItsOwnInput) {
    Rig rig;
    const AnyMatchClient& client = rig.join(busy_client(1, {150ms}));
    rig->run_for(5s);
    EXPECT_GT(rig.fighter(0).shots, 0U);
    EXPECT_EQ(client.stats().rollbacks, 0U);
}

TEST(Prediction, IsCorrectedToWhatTheServerRuns) {
    Rig rig;
    const AnyMatchClient& client = rig.join({.link = {150ms}});
    AnyMatchClient& other = rig.join();
    set_input(other, {.move = 3, .aim = 5, .shoot = true});
    rig->run_for(500ms);
    const std::uint32_t tick = client.tick();
    const std::uint64_t predicted = client.state().hash();
    ASSERT_GT(tick, rig.hashes.size());
    rig->run_for(500ms);
    EXPECT_EQ(predicted, rig.hashes[tick - 1]);
}

TEST(Prediction, PastItsBoundThatClientAloneWaits) {
    Rig rig;
    const AnyMatchClient& unlucky = rig.join({.options = {.max_prediction = 250ms}, .link = {50ms}});
    const AnyMatchClient& other = rig.join({.link = {50ms}});
    const std::uint32_t start = other.tick();
    rig->set_conditions(0, {.loss = 1});
    rig->run_for(2s);
    EXPECT_EQ(unlucky.tick() - unlucky.confirmed_tick(), 15U);
    EXPECT_TRUE(unlucky.stats().waiting);
    EXPECT_NEAR(other.tick() - start, 120, 1);
    EXPECT_EQ(other.stats().late_inputs, 0U);

    rig->set_conditions(0, {50ms});
    rig->run_for(500ms);
    EXPECT_FALSE(unlucky.stats().waiting);
    EXPECT_NEAR(unlucky.tick(), other.tick(), 2);
}

TEST(Prediction, InputIsOnTimeEvenWhenTheRoundTripExceedsTheBound) {
    Rig rig;
    rig.join({.options = {.max_prediction = 100ms}, .link = {500ms}});
    EXPECT_GT(rig.stats().inputs, 60U);
    EXPECT_EQ(rig.stats().late_inputs, 0U);
}

TEST(Interpolation, MovesSmoothlyAtAnyFrameRateAndInEveryMode) {
    const std::array<MatchClientOptions, 3> modes{{{}, {.max_prediction = 0s}, {.spectate = true}}};
    for (const MatchClientOptions& options : modes) {
        for (const Time frame : {7ms, 17ms, 40ms}) {
            Rig rig;
            set_input(rig.join(), {.move = 1});
            rig.join(busy_client(1, {}));
            std::vector<double> drawn;
            const auto draw = [&](const AnyMatchClient& client) {
                if (!client.has_state()) return;
                const double from = client.previous_state().as<Shooter>().fighters[0].position;
                drawn.push_back(from + (shown(client, 0).position - from) * client.fraction());
            };
            rig.join({.options = options, .link = {100ms, 10ms}, .frame = frame, .after_update = draw});
            rig->run_for(2s);
            drawn.clear();
            rig->run_for(2s);
            const double expected = 1.0 * frame / one_tick;
            for (std::size_t i = 1; i < drawn.size(); ++i)
                ASSERT_NEAR(drawn[i] - drawn[i - 1], expected, 0.1 * expected);
        }
    }
}

TEST(Interpolation, CanBeDeclined) {
    Rig rig;
    const AnyMatchClient& client = rig.join({.options = {.keep_previous = false}});
    EXPECT_EQ(&client.previous_state(), &client.state());
}

TEST(Steering, FollowsASkewedClockWithoutJumping) {
    for (const double rate : {0.98, 1.02}) {
        Rig rig;
        const AnyMatchClient& client = rig.join({.link = {100ms}, .clock_rate = rate});
        rig->run_for(60s);
        EXPECT_EQ(client.stats().reanchors, 0U);
        EXPECT_LT(rig.stats().late_inputs, 36U);
        EXPECT_LT(client.stats().input_slack, 130ms);
    }
}

TEST(Steering, DriftsByAFewPercentWhenTheRoundTripChanges) {
    Rig rig;
    const AnyMatchClient& client = rig.join({.link = {50ms}});
    for (const auto& [round_trip, rate] : {std::pair{170ms, 1.04F}, {50ms, 0.96F}}) {
        rig->set_conditions(0, {round_trip});
        float extreme = 1;
        for (int i = 0; i < 100; ++i) {
            rig->run_for(100ms);
            if (std::abs(client.stats().clock_rate - 1) > std::abs(extreme - 1)) extreme = client.stats().clock_rate;
        }
        EXPECT_NEAR(std::abs(extreme - 1), std::abs(rate - 1), 1e-4);
        EXPECT_GT(client.stats().input_slack, 0ms);
        EXPECT_LT(client.stats().input_slack, 50ms);
    }
    EXPECT_EQ(client.stats().reanchors, 0U);
}

TEST(Steering, JumpsWhenTheRoundTripLeaps) {
    Rig rig;
    const AnyMatchClient& client = rig.join({.link = {50ms}});
    rig->set_conditions(0, {900ms});
    rig->run_for(3s);
    const std::uint64_t late = rig.stats().late_inputs;
    rig->run_for(3s);
    EXPECT_GT(client.stats().reanchors, 0U);
    EXPECT_EQ(rig.stats().late_inputs, late);
}

TEST(Steering, ReanchorsAtOnceWhenTheServerHasDiscardedTime) {
    for (const Time pause : {500ms, 4000ms}) {
        Rig rig;
        const AnyMatchClient& client = rig.join({.link = {100ms}});
        const int depth = client.stats().predicted_ticks;
        rig->pause_server(pause);
        rig->run_for(pause + 1200ms);
        EXPECT_GT(rig.stats().dropped_ticks, 20U);
        EXPECT_GE(client.stats().reanchors, 1U);
        EXPECT_NEAR(client.stats().predicted_ticks, depth, 2);
        EXPECT_EQ(rig.stats().late_inputs, 0U);
    }
}

TEST(Hashes, EveryConfirmedTickIsCheckedAndNoOtherIs) {
    Rig rig;
    rig.join(busy_client(1, {}));
    std::vector<std::uint32_t> checked;
    SimulatedClient spec = busy_client(2, {200ms, 30ms, 0.2});
    spec.options.on_confirmed = [&](const ConfirmedTick& tick) {
        checked.push_back(tick.number);
        EXPECT_EQ(tick.hash, rig.hashes.at(tick.number));
        EXPECT_EQ(tick.hash, tick.server_hash);
        EXPECT_EQ(tick.hash, tick.state.hash());
    };
    const AnyMatchClient& client = rig.join(spec);
    EXPECT_GT(client.stats().rollbacks, 20U);
    EXPECT_EQ(checked.back() + 1, client.confirmed_tick());
    EXPECT_EQ(checked.size(), checked.back() - checked.front() + 1);
}

TEST(Hashes, AWrongOneIsReportedOnceAndTheClientTakesTheServersState) {
    for (const Time prediction : {1s, 0s}) {
        Rig rig;
        std::vector<std::uint32_t> reported;
        SimulatedClient spec = busy_client(1, {100ms, 10ms, 0.05});
        spec.options.max_prediction = prediction;
        spec.options.on_desync = [&](const ConfirmedTick& tick) {
            reported.push_back(tick.number);
            EXPECT_NE(tick.state.hash(), tick.server_hash);
        };
        AnyMatchClient& client = rig.join(spec);
        const std::uint32_t tick = client.confirmed_tick();
        ASSERT_TRUE(client.tamper(save(Shooter::State{})));
        rig->run_for(2s);
        EXPECT_THAT(reported, ElementsAre(tick));
        EXPECT_EQ(rig.notices.back(), "\"player\" (seat 0) desynced at tick " + std::to_string(tick));
        EXPECT_EQ(rig.stats().desyncs, 1U);
        EXPECT_GT(client.confirmed_tick(), tick + 90);
        EXPECT_EQ(client.confirmed_state().hash(), rig.hashes[client.confirmed_tick() - 1]);
    }
}

}  // namespace
}  // namespace detent::test
