#include "match.hpp"

#include <arena/rule_table.hpp>

#include <detent/golden_run.hpp>
#include <detent/save.hpp>
#include <detent/script.hpp>

#include <gmock/gmock.h>

#include <set>

namespace arena::testing {
namespace {

using ::testing::HasSubstr;

const detent::AnyGame& arena_game() { return detent::game<Arena>(); }

std::string complaint(const detent::Status& status) { return status ? "" : status.error().message; }

TEST(Validation, NamesWhatIsWrongWithASetup) {
    const auto spoiled = [](auto spoil) {
        arena::Setup setup{room(), {}};
        spoil(setup);
        return complaint(Arena::validate_setup(setup));
    };
    EXPECT_EQ(spoiled([](auto&) {}), "");
    EXPECT_THAT(spoiled([](auto& s) { s.level.width = 1 << 30; }), HasSubstr("level.width must be from 1 to 256"));
    EXPECT_THAT(spoiled([](auto& s) { s.level.walls.pop_back(); }), HasSubstr("level.walls"));
    EXPECT_THAT(spoiled([](auto& s) { std::ranges::fill(s.level.walls, 1); }), HasSubstr("no floor"));
    EXPECT_THAT(spoiled([](auto& s) { s.level.spawns[0].cell = {12, 7}; }), HasSubstr("spawns[0].cell"));
    EXPECT_THAT(spoiled([](auto& s) { s.level.pickups.resize(max_pickups + 1); }), HasSubstr("pickups.size"));
    EXPECT_THAT(spoiled([](auto& s) { s.rules.movement.speed = detent::canonical_nan; }), HasSubstr("movement.speed"));
    EXPECT_THAT(spoiled([](auto& s) { s.rules.match.skill = Skill{9}; }), HasSubstr("match.skill"));
}

TEST(Validation, NamesWhatIsWrongWithAState) {
    const auto spoiled = [](auto spoil) {
        Match match = people_at({{2, 2}});
        spoil(match.body(0));
        return complaint(Arena::validate_state(match.state, match.setup));
    };
    EXPECT_EQ(spoiled([](Body&) {}), "");
    EXPECT_EQ(spoiled([](Body& b) { b.position = {12.5F, 7}; }), "players[0].body.position is in a wall");
    EXPECT_THAT(spoiled([](Body& b) { b.velocity.x = detent::canonical_nan; }), HasSubstr("velocity"));
    EXPECT_THAT(spoiled([](Body& b) { b.inventory.selected = 1; }), HasSubstr("selected"));
    EXPECT_THAT(spoiled([](Body& b) { b.inventory.held().item = Item::medkit; }), HasSubstr("item"));
    EXPECT_THAT(spoiled([](Body& b) { b.last_attacker = seat_count; }), HasSubstr("last_attacker"));
}

// The sanitizers are the judges here.
TEST(Validation, AnyDamagedStateThatItAcceptsIsSafeToStep) {
    const auto simulation = *arena_game().simulate(arena_game().golden_setup());
    detent::ScriptedRun run(*simulation, 1);
    while (run.ticks() < 250) run.step();
    detent::Rng rng(1);
    int accepted = 0;
    for (int trial = 0; trial < 400; ++trial) {
        std::vector<std::byte> bytes = run.state().save();
        for (int i = 0; i < 3; ++i) bytes[rng.below(bytes.size())] = static_cast<std::byte>(rng.next());
        const auto state = simulation->load(bytes);
        if (!state) continue;
        ++accepted;
        for (std::uint32_t tick = 0; tick < 8; ++tick) simulation->step(**state, tick, run.seats());
    }
    EXPECT_GT(accepted, 20);
    EXPECT_LT(accepted, 380);
}

TEST(Validation, AcceptsEveryStateReachedWithExtremeRulesAndAnyInput) {
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        detent::Rng rng(seed);
        arena::Setup setup{seed % 4 == 0 ? drawn_level({"."}) : room(), {}};
        setup.level.pickups.clear();
        for_each_rule(setup.rules, [&]<class T>(auto, auto, T& rule, const auto&... range) {
            if constexpr (sizeof...(range) == 2) {
                const std::array choices{rule, rule, static_cast<T>(range)...};
                rule = rng.pick(choices);
            }
        });
        const auto simulation = *arena_game().simulate(detent::save(setup));
        detent::ScriptedRun run(*simulation, seed);
        while (run.ticks() < 200) {
            run.step();
            if (run.ticks() % 20 != 0) continue;
            ASSERT_EQ(complaint(Arena::validate_state(run.state().as<Arena>(), setup)), "") << "seed " << seed;
        }
    }
}

TEST(Events, EachHasAKeyOfItsOwn) {
    Match match(Arena::golden_setup());
    match.run(700);
    const std::span keys = match.log.keys();
    EXPECT_EQ(std::set(keys.begin(), keys.end()).size(), keys.size());
}

/// Runs the golden script on `setup` for as long as it gives the hashes in `golden`, or if that is empty fills it in.
bool follows(const arena::Setup& setup, std::vector<std::uint64_t>& golden) {
    const auto simulation = *arena_game().simulate(detent::save(setup));
    detent::ScriptedRun run(*simulation, detent::golden_seed);
    for (std::uint32_t tick = 0; tick < detent::golden_ticks; ++tick) {
        run.step();
        if (tick == golden.size()) golden.push_back(run.folded_hash());
        if (golden[tick] != run.folded_hash()) return false;
    }
    return true;
}

TEST(Golden, MovesWhenAnyNumberInTheRulesDoes) {
    arena::Setup setup = Arena::golden_setup();
    std::vector<std::uint64_t> golden;
    follows(setup, golden);
    std::vector<std::string> unnoticed;
    for_each_rule(setup.rules,
                  [&]<class T>(std::string_view table, std::string_view key, T& rule, const auto&... range) {
                      if constexpr (sizeof...(range) == 2) {
                          const T original = rule;
                          rule = static_cast<T>(original * 0.8);
                          if (rule == original || !Arena::validate_setup(setup)) rule = original;
                          if (rule != original && follows(setup, golden))
                              unnoticed.push_back(std::string(table) + "." + std::string(key));
                          rule = original;
                      }
                  });
    EXPECT_THAT(unnoticed, ::testing::IsEmpty());
}

}  // namespace
}  // namespace arena::testing
