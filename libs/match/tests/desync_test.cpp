#include "medley.hpp"

#include <detent/desync_report.hpp>
#include <detent/diff.hpp>
#include <detent/local_link.hpp>
#include <detent/simulated_match.hpp>
#include <detent/synthetic_player.hpp>

#include <gmock/gmock.h>

namespace detent::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using Original = Medley<0>;

/// Keeps each report as a reader of its file would find it.
struct Inbox {
    std::vector<DesyncReport> reports;

    MatchClientOptions options() {
        return {.on_report = [this](const DesyncReport& report) {
            ContainerReader file = *ContainerReader::open(memory_source(*write_desync_report(report)));
            reports.push_back(*read_desync_report(file));
        }};
    }
};

/// One player on a poor link.
struct Table {
    explicit Table(std::uint64_t seed = 1, const Original::Setup& setup = {})
        : match(*SimulatedMatch::create(game<Original>(), save(setup), {.seed = seed})),
          player(game<Original>(), seed) {
        match->add_client({.options = inbox.options(),
                           .link = {100ms, 10ms, 0.05},
                           .before_update = [this](AnyMatchClient& own) { player.drive(own); }});
        while (client().phase() != MatchPhase::playing) match->run_for(100ms);
    }

    AnyMatchClient& client() { return match->client(0); }

    void add_to_score() {
        Original::State state = client().confirmed_state().as<Original>();
        ++state.score;
        ASSERT_TRUE(client().tamper(save(state)));
    }

    [[nodiscard]] bool has_recovered() {
        return client().phase() == MatchPhase::playing && client().confirmed_tick() + 60 > match->authority().tick();
    }

    Inbox inbox;
    std::unique_ptr<SimulatedMatch> match;
    SyntheticPlayer player;
};

/// Flips one bit of one of the State's fields, and gives the path of what changed.
std::string flip_a_bit(AnyMatchClient& client, std::uint32_t field, Rng& rng) {
    const Schema& schema = game<Original>().info().state;
    const std::vector<std::byte> before = client.confirmed_state().save();
    Value::Children fields(*Value::view(schema, before));
    for (; field > 0; --field) fields.next();
    const std::span<const std::byte> target = fields.next().bytes();
    while (true) {
        std::vector<std::byte> after = before;
        const std::uint32_t bit = rng.below(static_cast<std::uint32_t>(8 * target.size()));
        after[target.data() - before.data() + bit / 8] ^= std::byte{1} << bit % 8;
        // Some flips make no state at all, such as a bool of 2.
        if (client.tamper(after)) return diff(*Value::view(schema, after), *Value::view(schema, before), 1).at(0).path;
    }
}

TEST(Desync, EachOf200BitFlipsThatSurvivesGivesOneReportWithItsTickAndField) {
    const auto field_count = static_cast<std::uint32_t>(game<Original>().info().state.children.size());
    std::vector<int> found(field_count);
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        Table table(seed);
        Rng rng(seed);
        table.match->run_for(rng.below(3000) * 1ms);
        const std::uint32_t tick = table.client().confirmed_tick();
        const std::string path = flip_a_bit(table.client(), seed % field_count, rng);
        SCOPED_TRACE("seed " + std::to_string(seed) + ", " + path);
        table.match->run_for(5s);

        ASSERT_TRUE(table.has_recovered());
        const std::uint64_t desyncs = table.client().stats().desyncs;
        ASSERT_LE(desyncs, 1U);
        ASSERT_EQ(table.match->authority().stats().desyncs, desyncs);
        ASSERT_EQ(table.inbox.reports.size(), desyncs);
        if (desyncs == 0) continue;
        const DesyncReport& report = table.inbox.reports[0];
        const Diagnosis diagnosis = diagnose(report);
        ASSERT_EQ(report.desync.tick, tick);
        ASSERT_THAT(diagnosis.changes, testing::Contains(testing::Field(&FieldChange::path, path)));
        ASSERT_EQ(diagnosis.cause, Diagnosis::Cause::client_not_reproducible);
        ++found[seed % field_count];
    }
    EXPECT_EQ(found.back(), 0) << "each tick overwrites the last field";
    found.pop_back();
    EXPECT_THAT(found, testing::Each(testing::Ge(6)));
}

TEST(Desync, BetweenTwoBuildsNamesTheStage) {
    AuthorityOptions options{.secure_random = [](std::span<std::byte>) {}};
    Authority authority = *Authority::create(game<Original>(), save(Original::Setup{}), options);
    const LocalLink link = make_local_link();
    authority.add_transport(*link.server);
    Inbox inbox;
    MatchClientOptions client_options = inbox.options();
    client_options.fingerprint = authority.fingerprint();
    AnyMatchClient client(game<Medley<1>>(), *link.client, client_options);
    for (Time now{}; now < 15s; now += 8ms) {
        authority.update(now);
        client.update(now);
    }
    ASSERT_EQ(inbox.reports.size(), 1U);
    const DesyncReport& report = inbox.reports[0];
    EXPECT_EQ(report.desync.tick, Original::changed_tick);
    EXPECT_EQ(diagnose(report).cause, Diagnosis::Cause::step_differs);
    EXPECT_EQ(diagnose(report).stage, "weather");
    EXPECT_EQ(rerun_desync(game<Original>(), report)->result, report.server_result);
    EXPECT_EQ(rerun_desync(game<Medley<1>>(), report)->result, report.client_result);
}

TEST(Desync, FromHiddenStateSaysThatNoReRunReproducesIt) {
    Table table(1, {.leaky = true});
    table.match->run_for(15s);
    ASSERT_EQ(table.inbox.reports.size(), 1U);
    const Diagnosis diagnosis = diagnose(table.inbox.reports[0]);
    EXPECT_EQ(diagnosis.cause, Diagnosis::Cause::server_not_reproducible);
    EXPECT_THAT(diagnosis.summary, HasSubstr("hidden state"));
    EXPECT_EQ(diagnosis.stage, std::nullopt);
    EXPECT_THAT(diagnosis.server_changes, testing::ElementsAre(testing::Field(&FieldChange::path, "orders")));
}

TEST(Desync, FromTheServersOwnMemoryNamesTheFieldWhereverItFallsBetweenCheckpoints) {
    for (int wait = 0; wait < 61; wait += 3) {
        Table table;
        table.match->run_for(1s + wait * Time(1s) / 60);
        const std::uint32_t tick = table.match->authority().tick();
        const_cast<Original::State&>(table.match->authority().state().as<Original>()).tiny = 9;
        table.match->run_for(5s);

        ASSERT_EQ(table.inbox.reports.size(), 1U);
        const DesyncReport& report = table.inbox.reports[0];
        const Diagnosis diagnosis = diagnose(report);
        EXPECT_EQ(report.desync.tick, tick);
        EXPECT_EQ(diagnosis.cause, Diagnosis::Cause::server_not_reproducible);
        ASSERT_EQ(diagnosis.server_changes.size(), 1U);
        EXPECT_EQ(diagnosis.server_changes[0].to_string(), "tiny: 9 != -3");
        EXPECT_THAT(report.server_fault->ticks, testing::AllOf(testing::Gt(tick), testing::Le(tick + 60)));
        EXPECT_TRUE(table.has_recovered());
    }
}

TEST(Desync, IsReportedByAServerThatIsUpdatedLessOftenThanItTicks) {
    Authority authority =
        *Authority::create(game<Original>(), save(Original::Setup{}), {.secure_random = [](std::span<std::byte>) {}});
    const LocalLink link = make_local_link();
    authority.add_transport(*link.server);
    Inbox inbox;
    MatchClientOptions options = inbox.options();
    options.corrupt_at = 100;
    AnyMatchClient client(game<Original>(), *link.client, options);
    for (Time now{}; now < 6s; now += 34ms) {
        authority.update(now);
        client.update(now);
    }
    ASSERT_EQ(inbox.reports.size(), 1U);
    EXPECT_EQ(diagnose(inbox.reports[0]).cause, Diagnosis::Cause::client_not_reproducible);
}

TEST(Desync, ThatKeepsHappeningIsAlwaysRepairedAndSeldomReported) {
    Table table(1, {.ballast = 100'000});
    for (int i = 0; i < 600; ++i) {
        table.add_to_score();
        table.match->run_for(100ms);
    }
    table.match->run_for(10s);
    EXPECT_GT(table.client().stats().desyncs, 20U);
    EXPECT_EQ(table.match->authority().stats().desyncs, table.client().stats().desyncs);
    EXPECT_EQ(table.inbox.reports.size(), 3U);
    EXPECT_TRUE(table.has_recovered());
}

TEST(Desync, ThatTheServerHasForgottenStillGivesAReport) {
    Table table;
    table.match->set_conditions(0, {100ms, 0ms, 1.0});
    table.match->run_for(8s);
    table.add_to_score();
    table.match->set_conditions(0, {100ms});
    table.match->run_for(10s);
    ASSERT_EQ(table.inbox.reports.size(), 1U);
    EXPECT_THAT(diagnose(table.inbox.reports[0]).summary, HasSubstr("no longer remembers"));
    EXPECT_THAT(rerun_desync(game<Original>(), table.inbox.reports[0]).error().message,
                HasSubstr("lacks the last agreed state"));
    EXPECT_TRUE(table.has_recovered());
}

TEST(Desync, JustBeforeTheConnectionEndsKeepsTheClientsSide) {
    Table table;
    table.add_to_score();
    while (table.client().stats().desyncs == 0) table.match->run_for(1ms);
    table.client().leave();
    ASSERT_EQ(table.inbox.reports.size(), 1U);
    EXPECT_TRUE(table.inbox.reports[0].client_result);
    EXPECT_EQ(diagnose(table.inbox.reports[0]).cause, Diagnosis::Cause::unknown);
}

TEST(Desync, JustBeforeTheClientIsDestroyedKeepsTheClientsSide) {
    Table table;
    table.add_to_score();
    while (table.client().stats().desyncs == 0) table.match->run_for(1ms);
    table.match->kill(0);
    ASSERT_EQ(table.inbox.reports.size(), 1U);
    EXPECT_THAT(diagnose(table.inbox.reports[0]).summary, HasSubstr("the client was closed"));
}

}  // namespace
}  // namespace detent::test
