#include <detent/soak.hpp>
#include <detent/synthetic_player.hpp>

#include "bulky.hpp"
#include "shooter.hpp"

#include <gmock/gmock.h>

namespace detent::test {
namespace {

using namespace std::chrono_literals;

template <class G = Shooter>
SoakReport healthy_soak(const SoakOptions& options) {
    SoakReport report = *soak(game<G>(), game<G>().golden_setup(), options);
    EXPECT_EQ(report.desyncs, 0U) << "seed " << options.seed;
    EXPECT_TRUE(report.recovered) << "seed " << options.seed;
    for (const SoakClientReport& client : report.clients) EXPECT_EQ(client.last_ending, "") << "seed " << options.seed;
    return report;
}

TEST(Soak, TheSameSeedGivesTheSameRun) {
    SoakOptions options{.players = 4, .duration = 5s, .link = {80ms, 20ms, 0.1, 0.1, 0.1}, .skew = 0.01, .churn = 2s};
    const SoakReport first = healthy_soak(options);
    const SoakReport again = healthy_soak(options);
    EXPECT_EQ(first.final_hash, again.final_hash);
    EXPECT_EQ(first.download_bytes_per_s, again.download_bytes_per_s);
    ++options.seed;
    EXPECT_NE(first.final_hash, healthy_soak(options).final_hash);
}

TEST(Soak, StaysWithinItsBandwidth) {
    for (const auto& [players, most] : {std::pair{8, 10'000}, {16, 15'000}}) {
        const SoakReport report = healthy_soak({.players = players, .duration = 5s, .link = {100ms}});
        EXPECT_LE(report.download_bytes_per_s, most);
        EXPECT_GE(report.download_bytes_per_s, 60 * (60 + 3 * 2 * players)) << "headers and three copies must count";
        EXPECT_LE(report.upload_bytes_per_s, 7'000);
        EXPECT_EQ(report.late_input_share, 0);
    }
}

TEST(Soak, BandwidthDoesNotGrowWithTheRoundTrip) {
    const SoakReport near = healthy_soak({.duration = 5s, .link = {100ms}});
    const SoakReport far = healthy_soak({.duration = 5s, .link = {600ms}});
    EXPECT_LT(far.download_bytes_per_s, 1.1 * near.download_bytes_per_s);
    EXPECT_LT(far.upload_bytes_per_s, 1.1 * near.upload_bytes_per_s);
}

TEST(Soak, FewInputsAreLateOnAPoorLink) {
    const SoakReport report =
        healthy_soak({.players = 16, .duration = 15s, .link = {150ms, 20ms, 0.05}, .skew = 0.005});
    EXPECT_LT(report.late_input_share, 0.01);
}

TEST(Soak, EveryoneRecoversFromAnOutageAndAPauseOnATerribleLink) {
    const SoakReport report =
        healthy_soak({.players = 4, .duration = 21s, .link = {300ms, 0ms, 0.2}, .outage = 2s, .pause = 500ms});
    EXPECT_EQ(report.server_ticks + report.dropped_ticks, 21U * 60);
    EXPECT_EQ(report.dropped_ticks, 30U - TickClock::default_max_ticks);
    EXPECT_GT(report.clients[0].late_inputs, 100U);
    EXPECT_LT(report.clients[1].late_inputs, 50U);
}

TEST(Soak, SurvivesASweepOfSeeds) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Rng rng(seed);
        const auto up_to = [&](int most) { return std::chrono::milliseconds(rng.below(most)); };
        SoakOptions options{.seed = seed, .players = rng.between(1, 6), .spectators = rng.below(2), .duration = 6s};
        options.link = {up_to(300), up_to(40), 0.2 * rng.unit(), 0.1 * rng.unit(), 0.1 * rng.unit()};
        options.skew = 0.02;
        options.outage = up_to(2000);
        options.pause = up_to(700);
        options.churn = 3s;
        options.client.input_delay = rng.below(4);
        options.client.max_prediction = seed % 5 == 0 ? 0ms : up_to(1000);
        healthy_soak(options);
    }
}

TEST(Soak, Fills256Seats) {
    int fullest = 0;
    SoakOptions options{.players = 256, .duration = 1800ms, .link = {20ms, 5ms, 0.02}};
    options.client.max_prediction = 50ms;
    options.server.on_tick = [&](const ClosedTick& tick) {
        fullest = std::max(fullest, static_cast<int>(std::ranges::count(tick.seats.presence, Presence::present)));
    };
    healthy_soak<Crowd>(options);
    EXPECT_EQ(fullest, 256);
}

TEST(Soak, SplitsTicksThatOutgrowADatagram) {
    const SoakReport report = healthy_soak<Bulky>({.players = 4, .duration = 6s, .link = {100ms, 10ms, 0.1}});
    EXPECT_GT(report.download_bytes_per_s, 20.0 * max_payload);
    EXPECT_LT(report.late_input_share, 0.1);
}

TEST(Soak, CountsADesyncAndRecovers) {
    bool tampered = false;
    SoakOptions options{.players = 3, .duration = 4s, .link = {60ms}};
    options.on_frame = [&](int index, AnyMatchClient& client) {
        if (tampered || index != 1 || !client.has_state() || client.confirmed_tick() < 100) return;
        std::vector<std::byte> state = client.confirmed_state().save();
        state[0] ^= std::byte{1};
        tampered = static_cast<bool>(client.tamper(state));
    };
    const SoakReport report = *soak(game<Shooter>(), game<Shooter>().golden_setup(), options);
    EXPECT_EQ(report.desyncs, 1U);
    EXPECT_EQ(report.clients[1].desyncs, 1U);
    EXPECT_TRUE(report.recovered);
}

TEST(Soak, SaysWhenNobodyCanPlay) {
    const SoakOptions options{.players = 1, .duration = 1s, .link = {.loss = 1}};
    const SoakReport report = *soak(game<Shooter>(), game<Shooter>().golden_setup(), options);
    EXPECT_FALSE(report.recovered);
    EXPECT_EQ(report.clients[0].last_ending, describe(Reason::unreachable));
}

TEST(Soak, RefusesOptionsOutOfRange) {
    const auto refusal = [](const SoakOptions& options) {
        return soak(game<Shooter>(), game<Shooter>().golden_setup(), options).error().message;
    };
    EXPECT_EQ(refusal({.players = 17}), "shooter takes 1 to 16 players");
    EXPECT_THAT(refusal({.spectators = -1}), testing::HasSubstr("spectators"));
    EXPECT_THAT(refusal({.duration = 0s}), testing::HasSubstr("lasts"));
    EXPECT_THAT(refusal({.link = {-1ms}}), testing::HasSubstr("round trip"));
    EXPECT_THAT(refusal({.link = {.loss = 1.5}}), testing::HasSubstr("loss"));
    EXPECT_THAT(refusal({.skew = 0.5}), testing::HasSubstr("skew"));
    EXPECT_THAT(refusal({.pause = 2h}), testing::HasSubstr("pause"));
}

TEST(SyntheticPlayer, MovesItsAimOn85PercentOfTicksInSmallAndLargeSteps) {
    const std::unique_ptr<Simulation> simulation = *game<Shooter>().simulate(game<Shooter>().golden_setup());
    const std::unique_ptr<AnyState> state = simulation->start(0);
    SyntheticPlayer player(game<Shooter>(), 1);
    int moves = 0;
    int large_moves = 0;
    std::uint16_t aim = 0;
    for (std::uint32_t tick = 0; tick < 10'000; ++tick) {
        const std::uint16_t next = unflatten_input<Shooter::Input>(player.next(*simulation, *state, tick, 0)).aim;
        const int step = std::abs(static_cast<std::int16_t>(next - std::exchange(aim, next)));
        moves += step > 0 ? 1 : 0;
        large_moves += step > 512 ? 1 : 0;
    }
    EXPECT_NEAR(moves, 8500, 150);
    EXPECT_NEAR(large_moves, 2250, 200);
}

}  // namespace
}  // namespace detent::test
