#include "rig.hpp"

#include <detent/synthetic_player.hpp>

#include <map>

namespace detent::test {
namespace {

using enum EventStatus;

/// What one client's presentation was told, by key.
struct Audience {
    SimulatedClient client(const LinkConditions& link, const MatchClientOptions& options = {}) {
        const auto listen = [this](const AnyMatchClient& from) {
            for (const AnyEvent& event : from.events()) {
                told[event.key].push_back(event.status);
                ticks[event.key].push_back(event.tick);
                aims[event.key].push_back(event_from<Shooter::Event>(event.payload).aim);
            }
        };
        return {.options = options, .link = link, .after_update = listen};
    }

    std::map<EventKey, std::vector<EventStatus>> told;
    std::map<EventKey, std::vector<std::uint32_t>> ticks;
    std::map<EventKey, std::vector<std::uint16_t>> aims;
};

constexpr EventKey first_shot{Shooter::shot, 0, 0};

TEST(Events, AnOwnShotSoundsAtOnceAndIsConfirmedLater) {
    Rig rig;
    Audience audience;
    set_input(rig.join(audience.client({200ms})), {.aim = 4, .shoot = true});
    rig->run_for(2 * one_tick + 2ms);
    EXPECT_THAT(audience.told[first_shot], ElementsAre(predicted));
    rig->run_for(1s);
    EXPECT_THAT(audience.told[first_shot], ElementsAre(predicted, confirmed));
    EXPECT_THAT(audience.aims[first_shot], ElementsAre(4, 4));
}

TEST(Events, AShotThatARollbackMovesStillSoundsOnce) {
    for (const Time outage : {70ms, 600ms}) {
        Rig rig;
        Audience audience;
        AnyMatchClient& client = rig.join(audience.client({100ms}));
        rig->set_conditions(0, {.loss = 1});
        set_input(client, {.aim = 4, .shoot = true});
        rig->run_for(40ms);
        set_input(client, {.aim = 5});
        rig->run_for(outage);
        rig->set_conditions(0, {100ms});
        rig->run_for(1s);
        ASSERT_THAT(audience.told[first_shot], ElementsAre(predicted, confirmed));
        EXPECT_LT(audience.ticks[first_shot][0], audience.ticks[first_shot][1]);
        EXPECT_THAT(audience.aims[first_shot], ElementsAre(4, 5));
    }
}

TEST(Events, OneThatNobodyForesawIsPredictedAndConfirmedTogether) {
    Rig rig;
    Audience audience;
    AnyMatchClient& shooter = rig.join();
    rig.join(audience.client({100ms}, {.spectate = true}));
    set_input(shooter, {.shoot = true});
    rig->run_for(1s);
    EXPECT_THAT(audience.told[first_shot], ElementsAre(predicted, confirmed));
}

TEST(Events, AWrongGuessIsCancelled) {
    Rig rig;
    Audience audience;
    AnyMatchClient& runner = rig.join();
    rig.join(audience.client({200ms}));
    set_input(runner, {.run = true});
    rig->run_for(500ms);
    set_input(runner, {});
    rig->run_for(1s);
    int cancellations = 0;
    for (const auto& [key, told] : audience.told) {
        const bool happened = rig.applied[key.counter].run;
        EXPECT_THAT(told, ElementsAre(predicted, happened ? confirmed : cancelled));
        cancellations += happened ? 0 : 1;
    }
    EXPECT_NEAR(cancellations, 13, 2);
}

TEST(Events, ThoseStillOpenAreCancelledWhenTheMatchEnds) {
    Rig rig;
    Audience audience;
    AnyMatchClient& client = rig.join(audience.client({400ms}));
    set_input(client, {.shoot = true});
    rig->run_for(50ms);
    client.leave();
    rig->run_for(50ms);
    EXPECT_THAT(audience.told[first_shot], ElementsAre(predicted, cancelled));
}

TEST(Events, EveryShotSoundsExactlyOnceOnATerribleLink) {
    Rig rig;
    Audience audience;
    const LinkConditions link{300ms, 30ms, 0.3};
    bool playing = false;
    for (std::uint64_t seat = 0; seat < 3; ++seat) {
        SimulatedClient spec = seat == 0 ? audience.client(link) : SimulatedClient{.link = link};
        spec.before_update = [&playing,
                              player = SyntheticPlayer(game<Shooter>(), seat)](AnyMatchClient& client) mutable {
            if (playing) player.drive(client);
        };
        rig.join(spec);
    }
    playing = true;
    rig->run_for(60s);
    playing = false;
    rig->run_for(5s);
    for (std::uint32_t seat = 0; seat < 3; ++seat) {
        ASSERT_GT(rig.fighter(static_cast<int>(seat)).shots, 50U);
        for (std::uint32_t shot = 0; shot < rig.fighter(static_cast<int>(seat)).shots; ++shot) {
            ASSERT_THAT((audience.told[{Shooter::shot, seat, shot}]), ElementsAre(predicted, confirmed));
        }
    }
}

TEST(Events, AJoinerDoesNotHearWhatHappenedWhileItDownloaded) {
    Rig rig({}, {.ballast = 1'000'000});
    set_input(rig.join(), {.run = true});
    Audience audience;
    const std::uint32_t asked_at = rig->authority().tick();
    rig.join(audience.client({300ms}, {.spectate = true}));
    ASSERT_FALSE(audience.told.empty());
    EXPECT_GT(audience.told.begin()->first.counter, asked_at + 90);
}

}  // namespace
}  // namespace detent::test
