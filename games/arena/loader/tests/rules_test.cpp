#include <arena/level_file.hpp>
#include <arena/options.hpp>
#include <arena/rule_table.hpp>
#include <arena/rules_file.hpp>

#include <detent/save.hpp>

#include <gmock/gmock.h>

namespace arena {
namespace {

TEST(RulesFile, ChangesOnlyTheRulesThatItGives) {
    Rules expected;
    expected.match.mode = Mode::teams;
    expected.movement.speed = 9;
    expected.weapons[index_of(Item::rocket)].splash = 4.5F;
    const auto rules = parse_rules("movement.speed = 9\n[Match]\nMODE = 'Teams'\n[rocket]\nsplash = 4.5\n", "r.toml");
    EXPECT_EQ(detent::save(*rules), detent::save(expected));
}

TEST(RulesFile, RefusesWithTheFileThePlaceAndTheCause) {
    std::string deep;
    for (int i = 0; i < 100000; ++i) deep += "a.";
    const std::initializer_list<std::pair<std::string, const char*>> cases{
        {"[movement]\nsped = 3", "r.toml:2:1: [movement] has no rule \"sped\"; it has speed, acceleration"},
        {"\n[rokcet]", "r.toml:2:2: \"rokcet\" is not a table of rules; those are [match], [movement]"},
        {"match = 3", "r.toml:1:1: \"match\" is not a table"},
        {"[movement]\nspeed = 31", "r.toml:2:9: movement.speed must be a number from 1 to 30"},
        {"movement.speed = nan", "must be a number"},
        {"movement.speed = true", "must be a number"},
        {"movement.speed = '7'", "must be a number"},
        {"rifle.magazine = 2.5", "must be a whole number from 1 to 999"},
        {"match.mode = 1", R"(must be one of "deathmatch", "teams", "rotation")"},
        {"\n\n[match", "r.toml:3:"},
        {deep + "a = 1", "r.toml:1: the line has over 200 dots"},
    };
    for (const auto& [text, message] : cases) {
        const detent::Result<Rules> rules = parse_rules(text, "r.toml");
        EXPECT_THAT(rules ? "accepted" : rules.error().message, ::testing::HasSubstr(message));
    }
}

TEST(RulesFile, TheTableCoversEveryField) {
    std::size_t bytes = 0;
    const Rules rules;
    for_each_rule(rules, [&](auto, auto, const auto& rule, const auto&...) { bytes += sizeof rule; });
    EXPECT_EQ(bytes, detent::save(rules).size());
}

TEST(RulesFile, TheShippedFileHoldsTheDefaults) {
    const std::string text = *read_file(ARENA_LEVELS "/default.toml");
    EXPECT_EQ(detent::save(*parse_rules(text, "default.toml")), detent::save(Rules{}));
}

TEST(Options, OverruleTheRulesFile) {
    Options options;
    options.rules_file = ARENA_LEVELS "/default.toml";
    options.level = "DUEL";
    options.bots = 2;
    options.skill = "hard";
    const arena::Setup setup = *options.setup();
    EXPECT_EQ(setup.level.name, "duel");
    EXPECT_EQ(setup.rules.match.bots, 2);
    EXPECT_EQ(setup.rules.match.skill, Skill::hard);
    EXPECT_EQ(setup.rules.match.mode, Rules{}.match.mode);
}

}  // namespace
}  // namespace arena
