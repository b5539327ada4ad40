#include "rig.hpp"

#include "bulky.hpp"

namespace detent::test {
namespace {

using enum Player::Status;

SimulatedClient keeping_token(std::optional<ResumeToken>& token, const std::string& name = "Ada") {
    return {.options = {
                .name = name, .resume_token = token, .on_seated = [&](const ResumeToken& given) { token = given; }}};
}

TEST(Joining, AMegabyteAtTwentyPercentLossCostsThePlayersNothing) {
    Rig rig({}, {.ballast = 1 << 20, .level = std::vector<std::uint8_t>(5000, 1)});
    const AnyMatchClient& first = rig.join({.options = {.max_prediction = 0s, .keep_previous = false}});
    std::vector<MatchPhase> phases;
    std::size_t backlog = 0;
    const auto watch = [&](const AnyMatchClient& client) {
        if (phases.empty() || phases.back() != client.phase()) phases.push_back(client.phase());
        backlog = std::max(backlog, rig->network().server().stats(2).reliable_backlog);
    };
    const AnyMatchClient& late =
        rig.join({.options = {.max_prediction = 0s}, .link = {100ms, 10ms, 0.2}, .after_update = watch});
    EXPECT_THAT(phases, ElementsAre(MatchPhase::connecting, MatchPhase::downloading, MatchPhase::catching_up,
                                    MatchPhase::playing));
    EXPECT_EQ(late.simulation().setup<Shooter>().level.size(), 5000U);
    EXPECT_EQ(late.confirmed_state().hash(), rig.hashes[late.confirmed_tick() - 1]);
    EXPECT_LT(backlog, 150'000U) << "loss holds the window down";
    EXPECT_EQ(first.stats().late_inputs, 0U);
    EXPECT_EQ(rig.stats().ticks, static_cast<std::uint64_t>(rig->now() * 60 / 1s));
    EXPECT_EQ(rig.fighter(1).joins, 1U);
}

TEST(Joining, ASpectatorTakesNoSeatAndEveryoneSeesTheNames) {
    Rig rig;
    const AnyMatchClient& player = rig.join({.options = {.name = "Ada"}});
    const AnyMatchClient& spectator = rig.join({.options = {.name = "Eve", .spectate = true}});
    rig.join({.options = {.name = "B\n\"ob"}});
    EXPECT_EQ(spectator.seat(), std::nullopt);
    EXPECT_EQ(spectator.stats().predicted_ticks, 0);
    EXPECT_EQ(spectator.players()[0].name, "Ada");
    EXPECT_EQ(player.players()[1].name, "B?\"ob");
    EXPECT_EQ(player.players()[2].status, vacant);
    EXPECT_THAT(rig.notices,
                ElementsAre("\"Ada\" (seat 0) joined", "\"Eve\" joined to watch", R"("B?\"ob" (seat 1) joined)"));
    EXPECT_EQ(rig.stats().players, 2);
    EXPECT_EQ(rig.stats().spectators, 1);
}

TEST(Joining, ThoseWhoComeTogetherWaitLittle) {
    Rig rig;
    for (int i = 0; i < 16; ++i) rig->add_client({.link = {100ms}});
    rig->run_for(1s);
    for (std::size_t i = 0; i < 16; ++i) EXPECT_EQ(rig->client(i).phase(), MatchPhase::playing);
}

TEST(Joining, AFullServerSaysSo) {
    Rig rig({.max_players = 1, .max_spectators = 0});
    rig.join();
    EXPECT_THAT(rig.join(), ended_with(Reason::full, "every seat is taken"));
    EXPECT_THAT(rig.join({.options = {.spectate = true}}), ended_with(Reason::full, "spectator"));
    EXPECT_EQ(rig.stats().refused, 2U);
}

TEST(Joining, ADifferentBuildIsToldHowItDiffers) {
    Rig rig;
    Fingerprint stale = rig->authority().fingerprint();
    ++stale.sources;
    const std::string_view how = explain_difference(stale, rig->authority().fingerprint());
    EXPECT_THAT(rig.join({.options = {.fingerprint = stale}}), ended_with(Reason::different_build, how));
}

TEST(Joining, AClientTooSlowToCatchUpIsToldSo) {
    Rig rig({.history = 5s});
    const AnyMatchClient& other = rig.join();
    const AnyMatchClient& slow = rig.join({.options = {.catch_up_budget = 2}, .frame = 100ms});
    rig->run_for(10s);
    EXPECT_THAT(slow, ended_with(Reason::too_slow, "too slow to catch up"));
    EXPECT_EQ(other.stats().late_inputs, 0U);
}

TEST(Joining, CatchingUpKeepsToItsBudget) {
    Rig rig({}, {.ballast = 200'000});
    std::uint64_t before = 0;
    std::uint64_t most = 0;
    const auto count = [&](const AnyMatchClient& client) {
        const std::uint64_t now = client.stats().confirmed_ticks;
        most = std::max(most, now - std::exchange(before, now));
    };
    const AnyMatchClient& client =
        rig.join({.options = {.catch_up_budget = 5}, .link = {300ms}, .after_update = count});
    EXPECT_EQ(client.phase(), MatchPhase::playing);
    EXPECT_EQ(most, 5U);
}

TEST(Seats, AreHeldForSixtySecondsAndThenLeft) {
    Rig rig({.timeout = 1s});
    rig.join({.options = {.name = "Ada"}});
    const AnyMatchClient& other = rig.join();
    rig->kill(0);
    rig->run_for(60s);
    EXPECT_EQ(other.players()[0].status, dropped);
    EXPECT_EQ(rig.stats().held_seats, 1);
    EXPECT_EQ(rig.fighter(0).leaves, 0U);
    rig->run_for(2s);
    EXPECT_EQ(other.players()[0].status, vacant);
    EXPECT_EQ(rig.fighter(0).leaves, 1U);
    EXPECT_EQ(rig.notices.back(), "\"Ada\" (seat 0) left: the seat's hold ran out");
}

TEST(Seats, OnlyTheTokenReclaimsOneAndTheNameDoesNot) {
    Rig rig({.timeout = 1s});
    std::optional<ResumeToken> token;
    rig.join(keeping_token(token));
    rig->kill(0);
    rig->run_for(5s);

    std::optional<ResumeToken> none;
    EXPECT_EQ(rig.join(keeping_token(none)).seat(), 1);
    std::optional<ResumeToken> guess = token;
    guess->back() ^= std::byte{1};
    EXPECT_EQ(rig.join(keeping_token(guess)).seat(), 2);

    AnyMatchClient& back = rig.join(keeping_token(token));
    EXPECT_EQ(back.seat(), 0);
    set_input(back, {.aim = 3, .shoot = true});
    rig->run_for(1s);
    EXPECT_EQ(rig.fighter(0).shots, 1U);
    EXPECT_EQ(rig.fighter(0).joins, 1U) << "the game never saw the player go";
    EXPECT_EQ(rig.notices.back(), "\"Ada\" (seat 0) came back");
}

TEST(Seats, TheTokenDisplacesAConnectionThatHasNotTimedOut) {
    Rig rig({.max_players = 1});
    std::optional<ResumeToken> token;
    const AnyMatchClient& old = rig.join(keeping_token(token));
    EXPECT_EQ(rig.join(keeping_token(token)).phase(), MatchPhase::playing);
    EXPECT_THAT(old, ended_with(Reason::replaced, "reclaimed"));
    EXPECT_EQ(rig.stats().players, 1);
}

TEST(Seats, LeavingFreesOneAtOnceAndSpendsItsToken) {
    Rig rig;
    std::optional<ResumeToken> token;
    rig.join(keeping_token(token)).leave();
    rig->run_for(100ms);
    EXPECT_EQ(rig.fighter(0).leaves, 1U);
    EXPECT_EQ(rig.join().seat(), 0);
    EXPECT_EQ(rig.join(keeping_token(token)).seat(), 1);
    EXPECT_EQ(rig.fighter(0).joins, 2U);
}

TEST(Ending, AStopTellsTheClientsAndThoseWhoComeLater) {
    Rig rig;
    const AnyMatchClient& client = rig.join({.link = {100ms, 0ms, 0.2}});
    rig->authority().stop();
    const std::uint32_t ticks = rig->authority().tick();
    EXPECT_THAT(rig.join(), ended_with(Reason::stopped, "has stopped"));
    EXPECT_THAT(client, ended_with(Reason::stopped, "has stopped"));
    EXPECT_TRUE(client.has_state());
    EXPECT_EQ(rig->authority().tick(), ticks);
}

TEST(Ending, ASilentServerTimesOut) {
    Rig rig;
    const AnyMatchClient& client = rig.join({.options = {.timeout = 3s}});
    rig->pause_server(1h);
    rig->run_for(2900ms);
    EXPECT_FALSE(client.ending());
    rig->run_for(200ms);
    EXPECT_THAT(client, ended_with(Reason::lost, "connection was lost"));
}

TEST(Authority, StepsWithNoClientsAndNoClock) {
    std::vector<std::uint32_t> ticks;
    Authority authority = *Authority::create(game<Bulky>(), {}, {.seed = 5, .on_tick = [&](const ClosedTick& tick) {
                                                                     ticks.push_back(tick.number);
                                                                     EXPECT_EQ(tick.hash, tick.state.hash());
                                                                 }});
    EXPECT_EQ(authority.state().as<Bulky>().digest, 5U);
    for (int i = 0; i < 3; ++i) authority.step();
    EXPECT_THAT(ticks, ElementsAre(0, 1, 2));
    EXPECT_EQ(authority.until_next_tick(), 50ms);
}

TEST(Authority, RefusesABadSetupOrOption) {
    const std::vector<std::byte> good = save(Shooter::Setup{});
    const auto refusal = [](std::span<const std::byte> setup, const AuthorityOptions& options) {
        return Authority::create(game<Shooter>(), setup, options).error().message;
    };
    EXPECT_THAT(refusal(save(Shooter::Setup{.ballast = 1U << 30}), {}), HasSubstr("too much ballast"));
    EXPECT_THAT(refusal(good, {.max_pending = 0}), HasSubstr("max_pending"));
    EXPECT_THAT(refusal(good, {.seat_hold = -1s}), HasSubstr("seat_hold"));
    EXPECT_THAT(refusal(good, {.input_hold = 2h}), HasSubstr("input_hold"));
    EXPECT_THAT(refusal(good, {.timeout = 0s}), HasSubstr("timeout"));
    EXPECT_THAT(refusal(good, {.history = 0s}), HasSubstr("history"));
}

}  // namespace
}  // namespace detent::test
