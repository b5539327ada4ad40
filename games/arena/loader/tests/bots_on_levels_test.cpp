#include "../../sim/tests/bot_trial.hpp"

#include <arena/level_file.hpp>

#include <gmock/gmock.h>

namespace arena::testing {
namespace {

TEST(BotsOnLevels, FinishRoundsWithEveryWeaponAndTheBetterOnesScoreMore) {
    BotTrial trial;
    trial.play(*load_level("duel"), Mode::deathmatch, 3, 1);
    trial.play(*load_level("yard"), Mode::deathmatch, 9, 2);
    trial.play(*load_level("city"), Mode::teams, 63, 3);
    EXPECT_EQ(trial.unfinished, 0);
    EXPECT_LT(trial.longest_still_ticks, 8 * tick_rate);
    EXPECT_THAT(trial.kills_by_weapon, ::testing::Each(::testing::Gt(0U)));
    const auto [easy, normal, hard] = trial.score_by_skill;
    EXPECT_GT(normal, easy);
    EXPECT_GT(hard, normal);
}

}  // namespace
}  // namespace arena::testing
