#include "run.hpp"

namespace detent::test {
namespace {

TEST(TwoCompilers, GiveAReportOverUdpThatNamesTheStageAndTheField) {
    const TemporaryFolder folder;
    const ServerProcess server(DICE_BY_GCC, {"--no-record"});
    Process client({DICE_BY_CLANG, "swarm", "--join", server.invite().text(), "--players", "1", "--seconds", "60",
                    "--reports", folder / "reports"});
    ASSERT_TRUE(client.logs("see 'detent diff")) << client.err() << server.err();
    EXPECT_TRUE(server.logs("desynced at tick"));
    const std::vector<std::string> reports = files_in(folder / "reports");
    ASSERT_EQ(reports.size(), 1U);

    const nlohmann::json report = run_detent({"diff", reports[0], "--json"}).json();
    EXPECT_EQ(report["cause"], "step_differs");
    EXPECT_EQ(report["stage"], "combat");
    ASSERT_EQ(report["fields"].size(), 1U);
    EXPECT_EQ(report["fields"][0]["path"], "players[0].damage");
    EXPECT_THAT(report["server"]["build"]["compiler"].get<std::string>(), testing::StartsWith("GCC"));
    EXPECT_THAT(report["client"]["build"]["compiler"].get<std::string>(), testing::StartsWith("Clang"));
    EXPECT_THAT(run_program({DICE_BY_GCC, "explain", reports[0]}), exits(0, "agrees with the server"));
    EXPECT_THAT(run_program({DICE_BY_CLANG, "explain", reports[0]}), exits(0, "agrees with the client"));
}

}  // namespace
}  // namespace detent::test
