// A server as its operator sees it.

#include "guests.hpp"
#include "process.hpp"

#include <gmock/gmock.h>

#include <csignal>
#include <fstream>
#include <set>
#include <thread>

namespace detent::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

TEST(ServerProcess, StopsOnEitherSignalAndTellsItsClients) {
    for (const int signal : {SIGINT, SIGTERM}) {
        Process server({DRIFT_SERVER, "--listen", "127.0.0.1:0"});
        ASSERT_TRUE(eventually([&] { return server.out().ends_with('\n'); }));
        Guests guests;
        const Guests::Client& client = guests.add(*parse_invite(server.out()));
        ASSERT_TRUE(guests.until([&] { return client.has_state() && client.confirmed_state().joins == 1; }));
        server.signal(signal);
        EXPECT_EQ(guests.ending_of(client).reason, Reason::stopped);
        EXPECT_EQ(server.wait(), 0);
        EXPECT_THAT(server.out(), testing::MatchesRegex("invite: [^\n]+\n[0-9]+ ticks, 1 joins\n0x[0-9a-f]{16}\n"));
    }
}

TEST(ServerProcess, KeepsItsInviteOnlyWithAnIdentityFile) {
    const TemporaryFolder folder;
    const std::vector<std::string> options{"--identity", folder / "id", "--advertise", "game.example"};
    const Invite first = ServerProcess(DRIFT_SERVER, options).invite();
    EXPECT_EQ(first.address.host, "game.example");
    EXPECT_TRUE(is_private(folder / "id"));

    const ServerProcess again(DRIFT_SERVER, options);
    EXPECT_EQ(again.invite().text(), first.text());

    const ServerProcess crowded_out(DRIFT_SERVER, options);
    EXPECT_TRUE(crowded_out.logs("the old invite will not work"));
    EXPECT_NE(ServerProcess(DRIFT_SERVER, {}).invite().secret, first.secret);
}

TEST(ServerProcess, CountsWhatHappens) {
    ServerProcess server(DRIFT_SERVER, {});
    Guests guests;
    Guests::Client& client = guests.add(server.invite());
    ASSERT_TRUE(guests.plays(client, 20));
    EXPECT_EQ(server.metric("detent_players"), 1);
    for (const char* name : {"ticks_total", "tick_seconds_count", "tick_seconds_sum", "round_trip_seconds",
                             "sent_bytes_total", "received_bytes_total"}) {
        EXPECT_GT(server.metric(std::string("detent_") + name), 0) << name;
    }
    const auto rises = [&](const std::string& name) { return guests.until([&] { return server.metric(name) > 0; }); };
    EXPECT_TRUE(rises("detent_inputs_total"));

    EXPECT_EQ(server.metric("detent_desyncs_total"), 0);
    ASSERT_TRUE(client.tamper(save(Drift::State{})));
    EXPECT_TRUE(rises("detent_desyncs_total"));
    EXPECT_TRUE(eventually([&] { return server.metric("detent_late_inputs_total") > 0; }));

    server.signal(SIGSTOP);
    const Time wake = real_time() + std::chrono::milliseconds(400);
    ASSERT_TRUE(guests.until([&] { return real_time() > wake; }));
    server.signal(SIGCONT);
    EXPECT_TRUE(rises("detent_dropped_ticks_total"));
    EXPECT_TRUE(server.logs("fell behind"));
    EXPECT_TRUE(guests.plays(client, 10));
}

TEST(ServerProcess, LogsNoSecretAndKeepsAHostileNameOnOneLine) {
    ServerProcess server(DRIFT_SERVER, {});
    Guests guests;
    ASSERT_TRUE(guests.plays(guests.add(server.invite(), {.name = "{} %n\" \x1b[2J\ninvite: x\xFF"})));
    static_cast<void>(guests.ending_of(guests.add(Identity::generate().invite(server.invite().address))));
    ASSERT_TRUE(server.logs("wrong invite"));
    const std::string metrics = server.metrics();
    server.signal(SIGTERM);
    ASSERT_TRUE(guests.until([&] { return server.err().find("stopped after") != std::string::npos; }));

    EXPECT_THAT(server.err(), HasSubstr(R"("{} %n\" ?[2J?invite: x?" (seat 0) joined)"));
    EXPECT_THAT(metrics, Not(HasSubstr("%n")));
    const std::string invite = server.invite().text();
    for (std::size_t start = invite.find('/') + 1; start + 12 <= invite.size(); ++start) {
        EXPECT_THAT(server.err() + metrics, Not(HasSubstr(invite.substr(start, 12))));
    }
    EXPECT_THAT(server.err() + metrics, Not(ContainsRegex("[0-9a-fA-F]{32}|[-+_A-Za-z0-9]{43}")));
}

TEST(ServerProcess, OpensASocketOnlyToListen) {
    const auto sockets_of = [](pid_t process) {
        std::set<std::string> sockets;
        for (const auto& file : std::filesystem::directory_iterator("/proc/" + std::to_string(process) + "/fd")) {
            std::error_code closed;
            const std::string target = read_symlink(file, closed);
            if (target.starts_with("socket:")) sockets.insert(target);
        }
        return sockets;
    };
    const std::set<std::string> inherited = sockets_of(getpid());
    for (const bool listens : {false, true}) {
        const Process server({DRIFT_SERVER, listens ? "--listen=127.0.0.1:0" : "--seed=1"});
        // Only a server whose loop is running can notice that it was held up.
        ASSERT_TRUE(eventually([&] {
            for (const int signal : {SIGSTOP, SIGCONT}) {
                server.signal(signal);
                std::this_thread::sleep_for(std::chrono::milliseconds(200));
            }
            return server.err().find("fell behind") != std::string::npos;
        }));
        EXPECT_EQ(std::ranges::includes(inherited, sockets_of(server.id())), !listens);
    }
}

TEST(ServerProcess, SleepsBetweenTicks) {
    const ServerProcess server(DRIFT_SERVER, {});
    const auto processor_time = [&] {
        std::int64_t nanoseconds = -1;
        std::ifstream("/proc/" + std::to_string(server.id()) + "/schedstat") >> nanoseconds;
        return Time(nanoseconds);
    };
    const Time before = processor_time();
    if (before < Time{}) GTEST_SKIP() << "this kernel keeps no schedstat";
    const double first = server.metric("detent_ticks_total");
    ASSERT_TRUE(eventually([&] { return server.metric("detent_ticks_total") >= first + 60; }));
    EXPECT_LT(processor_time() - before, std::chrono::milliseconds(150));
}

TEST(ServerProcess, ExplainsWhatItCannotDo) {
    const ServerProcess running(DRIFT_SERVER, {});
    const std::string log = running.err();
    const std::size_t start = log.find("http://") + 7;
    const std::string metrics_address = log.substr(start, log.find("/metrics") - start);

    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"--listen", running.invite().address.text()}, "already in use"},
        {{"--metrics", metrics_address}, "cannot serve metrics"},
        {{"--listen", "7777"}, "HOST:PORT"},
        {{"--listen", "127.0.0.1:0", "--identity", "/dev/null"}, "/dev/null"},
        {{"--listen", "127.0.0.1:0", "--fast"}, "--fast"},
        {{"--identity", "id"}, "--listen"},
    };
    for (auto [arguments, cause] : cases) {
        arguments.insert(arguments.begin(), {DRIFT_SERVER, "--ticks", "1"});
        Process refused(arguments);
        EXPECT_EQ(refused.wait(), 2) << cause;
        EXPECT_THAT(refused.err(), HasSubstr(cause));
        EXPECT_EQ(refused.out(), "");
    }
}

}  // namespace
}  // namespace detent::test
