#include <detent/command_line.hpp>

#include <gmock/gmock.h>

namespace detent {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Commands : public testing::Test {
protected:
    Commands() {
        line.option("--bots N", bots, 0, 64, "Computer players");
        line.option("--seed N", seed, 0, UINT64_MAX, "The seed");
        line.option("--loss PERCENT", loss, 0, 100, "Lost datagrams");
        line.choice("--mode NAME", mode, {"duel", "teams"}, "The rules");
    }

    int run(std::vector<const char*> arguments) {
        arguments.insert(arguments.begin(), "race");
        testing::internal::CaptureStdout();
        testing::internal::CaptureStderr();
        const int code = line.run(static_cast<int>(arguments.size()), arguments.data());
        out = testing::internal::GetCapturedStdout();
        err = testing::internal::GetCapturedStderr();
        return code;
    }

    CommandLine line{"race", "Races.", "race --bots 8"};
    int bots = 4;
    std::optional<std::uint64_t> seed;
    double loss = 0;
    std::string mode = "duel";
    std::string out;
    std::string err;
};

TEST_F(Commands, FillTheirVariablesAndReturnTheActionsCode) {
    line.action([] { return exit_check_failed; });
    EXPECT_EQ(run({"--bots", "010", "--seed=0xff", "--loss", "2.5", "--mode", "teams"}), exit_check_failed);
    EXPECT_EQ(bots, 10);
    EXPECT_EQ(seed, 255);
    EXPECT_EQ(loss, 2.5);
    EXPECT_EQ(mode, "teams");
}

TEST_F(Commands, RefuseBadValuesByName) {
    line.action([] { return exit_success; });
    for (const char* bad : {"--bots=65", "--bots=-1", "--bots=3x", "--seed=-1", "--seed=18446744073709551616",
                            "--loss=nan", "--mode=solo", "--unknown"}) {
        EXPECT_EQ(run({bad}), exit_bad_usage) << bad;
        EXPECT_THAT(err, HasSubstr(std::string(bad, 6)));
        EXPECT_EQ(out, "");
    }
}

TEST_F(Commands, ShowRangesDefaultsAnExampleAndTheVersion) {
    EXPECT_EQ(run({"--help"}), exit_success);
    EXPECT_THAT(out, HasSubstr("Computer players (0 to 64, default 4)"));
    EXPECT_THAT(out, HasSubstr("Example:\n  race --bots 8"));
    EXPECT_EQ(run({"--version"}), exit_success);
    EXPECT_THAT(out, HasSubstr(std::string(version())));
}

TEST_F(Commands, RunTheInnermostSubcommandAndReportItsError) {
    std::string first;
    std::vector<std::string> rest;
    const Command diff = line.subcommand("replay", "Replays.", "race replay diff a b").subcommand("diff", "Diffs.", "");
    diff.option("FIRST", first, "A file").required();
    diff.option("REST", rest, "More files");
    diff.action([] { return Error{"a is corrupt"}; });

    EXPECT_EQ(run({"replay", "diff", "a", "b", "c"}), exit_bad_usage);
    EXPECT_EQ(err, "race: error: a is corrupt\n");
    EXPECT_EQ(first, "a");
    EXPECT_THAT(rest, ElementsAre("b", "c"));

    EXPECT_EQ(run({"replay"}), exit_bad_usage);
    EXPECT_THAT(err, HasSubstr("race replay diff a b"));
}

}  // namespace
}  // namespace detent
