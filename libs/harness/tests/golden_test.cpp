#include <detent/golden_run.hpp>

#include "planted.hpp"

#include <gmock/gmock.h>

namespace detent {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// A game with nothing but a record, to compare outcomes with.
class Recorded final : public AnyGame {
public:
    explicit Recorded(GameInfo (*describe)()) : AnyGame(describe) {}

private:
    [[nodiscard]] std::vector<std::byte> run_default_setup() const override { return {}; }
    [[nodiscard]] std::vector<std::byte> run_golden_setup() const override { return {}; }
    [[nodiscard]] Status run_canary() const override { return Error{"the canary died"}; }
    [[nodiscard]] std::unique_ptr<Simulation> new_simulation(std::span<const std::byte> /*setup*/) const override {
        return nullptr;
    }
};

GameInfo with_a_record() {
    static constexpr Golden golden{0x12, "a \"fact\"", "game.hpp", 7};
    GameInfo info;
    info.golden = &golden;
    return info;
}

TEST(Golden, IsTheSameEachTimeAndStatesAFact) {
    const GoldenOutcome outcome = *run_golden(game<Planted>());
    EXPECT_EQ(run_golden(game<Planted>())->hash, outcome.hash);
    EXPECT_THAT(outcome.fact, testing::MatchesRegex(R"(players\[0\]\.jumps ends at [0-9]+)"));
}

TEST(Golden, APlaceholderFailsAndPrintsWhatToRecordAndWhere) {
    const GoldenOutcome outcome = *run_golden(game<Planted>());
    const Status status = compare_golden(game<Planted>(), outcome);
    ASSERT_FALSE(status);
    EXPECT_THAT(status.error().message,
                AllOf(HasSubstr("planted.hpp:9:"), HasSubstr(hash_text(outcome.hash)), HasSubstr(outcome.fact)));
}

TEST(Golden, AGameWithNoRecordIsToldWhatToAdd) {
    const Status status = compare_golden(Recorded([] { return GameInfo{}; }), {.hash = 1, .fact = "x"});
    ASSERT_FALSE(status);
    EXPECT_THAT(status.error().message,
                HasSubstr("static constexpr detent::Golden golden{0x0000000000000001, \"x\"};"));
}

TEST(Golden, AMismatchGivesBothValuesAndThePlace) {
    const Recorded recorded(with_a_record);
    EXPECT_TRUE(compare_golden(recorded, {.hash = 0x12, .fact = "a \"fact\""}));
    EXPECT_FALSE(compare_golden(recorded, {.hash = 0x12, .fact = "another"}));
    const Status status = compare_golden(recorded, {.hash = 0x13, .fact = "another"});
    ASSERT_FALSE(status);
    EXPECT_THAT(status.error().message,
                AllOf(HasSubstr("game.hpp:7:"), HasSubstr(R"({0x0000000000000012, "a \"fact\""})"),
                      HasSubstr(R"({0x0000000000000013, "another"})")));
}

TEST(Golden, DoesNotRunIfTheCanaryFails) {
    const Result<GoldenOutcome> outcome = run_golden(Recorded(with_a_record));
    ASSERT_FALSE(outcome);
    EXPECT_EQ(outcome.error().message, "the canary died");
}

}  // namespace
}  // namespace detent
