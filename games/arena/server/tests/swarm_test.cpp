// arena-tool swarm against arena-server, as separate processes on loopback.

#include "process.hpp"

#include <detent/identity.hpp>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <csignal>

namespace detent::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

std::vector<std::string> swarm_of(const Invite& invite, int players, const char* seconds) {
    return {ARENA_TOOL,  "swarm", "--json", "--join", invite.text(), "--players", std::to_string(players),
            "--seconds", seconds};
}

json report_of(Process& process, int expected_status = 0) {
    EXPECT_EQ(process.wait(), expected_status) << process.err() << process.out();
    return json::parse(process.out());
}

std::vector<std::string> keys_of(const json& object) {
    std::vector<std::string> keys;
    for (const auto& item : object.items()) keys.push_back(item.key());
    return keys;
}

TEST(Swarm, KilledClientsGetTheirSeatsBackByTokenAndNotByName) {
    ServerProcess server(ARENA_SERVER, {"--max-players", "3", "--seat-hold", "600"});
    const auto has_players = [&](int count) {
        return eventually([&] { return server.metric("detent_players") == count; });
    };
    Process bystander(swarm_of(server.invite(), 1, "600"));
    ASSERT_TRUE(has_players(1));

    const TemporaryFolder folder;
    std::vector<std::string> command = swarm_of(server.invite(), 2, "600");
    command.insert(command.end(), {"--name", "ada", "--resume", folder / "tokens"});
    Process victim(command);
    const auto holds_token = [](const std::filesystem::path& file) { return is_private(file) && file_size(file) > 0; };
    ASSERT_TRUE(has_players(3));
    ASSERT_TRUE(eventually(
        [&] { return std::count_if(std::filesystem::directory_iterator(folder / "tokens"), {}, holds_token) == 2; }));
    victim.signal(SIGKILL);
    ASSERT_EQ(victim.wait(), -SIGKILL);

    Process impostor({command.begin(), command.end() - 2});
    EXPECT_EQ(impostor.wait(), 2);
    EXPECT_THAT(impostor.err(), HasSubstr("the server is full"));

    *std::ranges::find(command, "600") = "0.5";
    Process restarted(command);
    EXPECT_EQ(report_of(restarted)["desyncs"], 0);
    EXPECT_TRUE(server.logs("(seat 1) came back") && server.logs("(seat 2) came back")) << server.err();
    EXPECT_TRUE(has_players(1));
    EXPECT_EQ(server.metric("detent_held_seats"), 0);
    EXPECT_TRUE(is_empty(folder / "tokens"));

    bystander.signal(SIGINT);
    EXPECT_EQ(report_of(bystander)["desyncs"], 0);
}

TEST(Swarm, CountsTheBytesThatSoakSimulates) {
    Process simulated({ARENA_TOOL, "soak", "--json", "--players", "4", "--seconds", "10", "--rtt", "0", "--bots", "0"});
    const json soak = report_of(simulated);
    const auto is_close = [&](const json& swarm, const char* key) {
        return std::abs(swarm[key].get<double>() / soak[key].get<double>() - 1) < 0.05;
    };

    // A starved process sends fewer and larger datagrams, which says nothing about how they are counted.
    const ServerProcess server(ARENA_SERVER, {"--bots", "0"});
    json swarm;
    EXPECT_TRUE(eventually([&] {
        Process real(swarm_of(server.invite(), 4, "2"));
        swarm = report_of(real);
        return is_close(swarm, "download_bytes_per_s") && is_close(swarm, "upload_bytes_per_s");
    })) << swarm.dump(2)
        << soak.dump(2);
    EXPECT_EQ(keys_of(swarm), keys_of(soak));
    EXPECT_EQ(keys_of(swarm["clients"][3]), keys_of(soak["clients"][3]));
    EXPECT_NEAR(swarm["server_ticks"].get<double>(), 120, 60);
}

TEST(Swarm, FailsIfSomeClientsFindNoSeat) {
    const ServerProcess server(ARENA_SERVER, {"--max-players", "1"});
    Process swarm(swarm_of(server.invite(), 2, "0.1"));
    const json report = report_of(swarm, 1);
    EXPECT_EQ(report["passed"], false);
    EXPECT_THAT(report["clients"].dump(), HasSubstr("the server is full"));
}

TEST(Swarm, SaysWhyItCannotJoin) {
    const ServerProcess server(ARENA_SERVER, {});
    const ServerProcess other_game(DRIFT_SERVER, {});
    const Identity stranger = Identity::generate();
    const std::uint16_t closed_port = LoopbackSocket().port();

    Process dead(swarm_of(stranger.invite({"127.0.0.1", closed_port}), 20, "1"));
    Process wrong(swarm_of(stranger.invite(server.invite().address), 2, "1"));
    Process different(swarm_of(other_game.invite(), 2, "1"));
    for (const auto& [swarm, words] :
         {std::pair(&wrong, "the invite is not for this server"), std::pair(&different, "different builds"),
          std::pair(&dead, "no server answered")}) {
        EXPECT_EQ(swarm->wait(), 2);
        EXPECT_THAT(swarm->err(), HasSubstr(words));
        EXPECT_EQ(swarm->out(), "");
    }
}

}  // namespace
}  // namespace detent::test
