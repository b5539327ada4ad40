#include "commands_fixture.hpp"
#include "purse.hpp"

namespace detent::test {
namespace {

struct PurseOptions {
    std::uint32_t wage = 1;

    void declare(Command command) { command.option("--wage N", wage, 0, 9, "What is paid").required(); }
    [[nodiscard]] Result<Purse<1>::Setup> setup() const { return Purse<1>::Setup{wage}; }
};

class ChangedGame : public Commands {
protected:
    template <int Version>
    Outcome verify(std::vector<std::string> options) {
        options.insert(options.begin(), {"replay", "verify", recorded});
        return run_tool_of(game<Purse<Version>>(), options, PurseOptions{});
    }

    std::string recorded = write(scripted_replay(game<Purse<1>>(), 1300));
};

TEST_F(ChangedGame, VerifyTakesTheGamesOptionsOnlyWithItsOwnSetup) {
    EXPECT_THAT(verify<1>({}), exits(0, "all 1300 ticks"));
    EXPECT_THAT(verify<1>({"--own-setup", "--wage", "1"}), exits(0, "all 1300 ticks"));
    EXPECT_THAT(verify<1>({"--own-setup", "--wage", "5"}),
                testing::AllOf(exits(1, "wage: 1 != 5"), exits(1, "tick 100 differs"), exits(1, "coins: 1 != 5")));
    EXPECT_THAT(verify<1>({"--wage", "5"}), exits(2, "requires --own-setup"));
}

TEST_F(ChangedGame, VerifyComparesTheFieldsThatBothStatesHave) {
    EXPECT_THAT(verify<2>({}), testing::AllOf(exits(1, "debt: removed\n  open: added"),
                                              exits(1, "up to 1300 ticks, which is the last")));
    const nlohmann::json changed = verify<2>({"--own-setup", "--wage", "5", "--json"}).json();
    EXPECT_EQ(changed["schema_changes"].size(), 2U);
    EXPECT_EQ(changed["agreed_keyframe"], 600);
    EXPECT_EQ(changed["keyframe"], 1200);
    EXPECT_EQ(changed["fields"], R"([{"path": "coins", "recorded": "1", "this_build": "5"}])"_json);
}

TEST_F(ChangedGame, StateRefusesAStateOfAnotherShape) {
    EXPECT_THAT(run_tool_of(game<Purse<2>>(), {"replay", "state", recorded, "--tick", "1", "--out", folder / "out"}),
                exits(2, "State has changed"));
}

}  // namespace
}  // namespace detent::test
