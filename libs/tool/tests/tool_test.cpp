#include <detent/tool_main.hpp>

#include "planted.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace detent {
namespace {

using testing::HasSubstr;

struct PlantedOptions {
    int bug = 0;
    float speed = 0.1F;

    void declare(Command command) {
        command.option("--bug N", bug, 0, 9, "Which bug to plant");
        command.option("--speed S", speed, 0, 9, "How fast");
    }
    [[nodiscard]] Result<Planted::Setup> setup() const { return Planted::Setup{static_cast<Planted::Bug>(bug), speed}; }
};

std::pair<int, std::string> run_tool(std::vector<const char*> arguments) {
    arguments.insert(arguments.begin(), "planted-tool");
    testing::internal::CaptureStdout();
    const int code = tool_main(game<Planted>(), static_cast<int>(arguments.size()), arguments.data(), PlantedOptions{});
    return {code, testing::internal::GetCapturedStdout()};
}

TEST(Tool, GoldenFailsOnAPlaceholder) {
    EXPECT_THAT(run_tool({"golden"}), testing::Pair(1, HasSubstr("no golden number is recorded yet")));
    EXPECT_EQ(nlohmann::json::parse(run_tool({"golden", "--json"}).second)["passed"], false);
}

TEST(Tool, CheckPassesACleanGame) {
    EXPECT_THAT(run_tool({"check", "--ticks", "200"}), testing::Pair(0, HasSubstr("pass")));
}

TEST(Tool, CheckNamesTheSeedTheTickAndTheField) {
    const auto [code, output] = run_tool({"check", "--bug", "5", "--seed", "9", "--json"});
    EXPECT_EQ(code, 1);
    const nlohmann::json result = nlohmann::json::parse(output);
    EXPECT_EQ(result["check"], "nan");
    EXPECT_EQ(result["seed"], 9);
    EXPECT_EQ(result["tick"], Planted::bug_tick);
    EXPECT_EQ(result["field"], "players[3].velocity.x");
}

TEST(Tool, SoakReportsTheSameRunForTheSameSeed) {
    const std::vector arguments{"soak", "--players", "2", "--seconds", "3", "--loss", "10", "--seed", "4", "--json"};
    const auto [code, output] = run_tool(arguments);
    EXPECT_EQ(code, 0);
    EXPECT_EQ(output, run_tool(arguments).second);
    const nlohmann::json result = nlohmann::json::parse(output);
    EXPECT_EQ(result["desyncs"], 0);
    EXPECT_EQ(result["server_ticks"], 180);
    EXPECT_LT(result["late_input_share"], 0.1);
    EXPECT_GT(result["download_bytes_per_s"], 3000);
    EXPECT_GT(result["upload_bytes_per_s"], 3000);
    EXPECT_EQ(result["clients"].size(), 2U);
}

TEST(Tool, SoakFailsWhenAClientCannotPlay) {
    EXPECT_THAT(run_tool({"soak", "--seconds", "1", "--loss", "100", "--seeds", "3"}),
                testing::Pair(1, AllOf(HasSubstr("never confirmed"), Not(HasSubstr("seed 2")))));
    EXPECT_EQ(run_tool({"soak", "--players", "999"}).first, 2);
}

TEST(Tool, SoakSaysWhenAClientSpentTheWholeRunJoining) {
    EXPECT_THAT(run_tool({"soak", "--seconds", "0.1", "--rtt", "500"}).second, HasSubstr("client 0 was still joining"));
    EXPECT_THAT(run_tool({"soak", "--seconds", "2", "--rtt", "100"}).second, Not(HasSubstr("still joining")));
}

TEST(Tool, RefusesABadSetupAndAnUnknownCommand) {
    EXPECT_EQ(run_tool({"check", "--speed", "0"}).first, 2);
    EXPECT_EQ(run_tool({"goldne"}).first, 2);
}

}  // namespace
}  // namespace detent
