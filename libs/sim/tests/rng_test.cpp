#include <detent/rng.hpp>
#include <detent/save.hpp>

#include <gtest/gtest.h>
#include <pcg_random.hpp>

#include <cmath>
#include <map>

namespace detent {
namespace {

/// Expects the draws to give exactly these outcomes, each within five standard deviations of its share.
template <class Outcome, class Draw>
void expect_shares(const std::map<Outcome, double>& shares, Draw draw) {
    constexpr int draws = 60000;
    std::map<Outcome, int> counts;
    for (int i = 0; i < draws; ++i) ++counts[draw()];
    EXPECT_EQ(counts.size(), shares.size());
    for (const auto& [outcome, share] : shares) {
        EXPECT_NEAR(counts[outcome], draws * share, 5 * std::sqrt(draws * share * (1 - share)));
    }
}

TEST(Rng, MatchesPcg32) {
    for (const std::uint64_t seed : {0ULL, 42ULL, ~0ULL}) {
        for (const std::uint64_t stream : {0ULL, 54ULL, ~0ULL}) {
            Rng ours{seed, stream};
            pcg32 theirs(seed, stream);
            for (int i = 0; i < 1000; ++i) ASSERT_EQ(ours.next(), theirs());
        }
    }
}

TEST(Rng, BelowIsUnbiasedWhereARemainderOrAProductWouldNotBe) {
    Rng rng(1);
    const std::map<std::uint64_t, double> thirds{{0, 1.0 / 3}, {1, 1.0 / 3}, {2, 1.0 / 3}};
    expect_shares(thirds, [&] { return rng.below(3U << 30) >> 30; });
    expect_shares(thirds, [&] { return rng.below(3U << 30) % 3; });
    expect_shares(thirds, [&] { return rng.below(3ULL << 62) >> 62; });
    EXPECT_DEATH(rng.below(0), "positive bound");
}

TEST(Rng, DrawsTheSameWhateverTheBoundsType) {
    Rng narrow(2);
    Rng wide(2);
    for (int i = 0; i < 100; ++i) ASSERT_EQ(narrow.below<std::uint8_t>(200), wide.below<std::int64_t>(200));
}

TEST(Rng, BetweenIncludesBothIntegersAndSpansAWholeType) {
    Rng rng(3);
    expect_shares<int>({{-1, 0.25}, {0, 0.25}, {1, 0.25}, {2, 0.25}}, [&] { return rng.between(-1, 2); });
    expect_shares<bool>({{false, 0.5}, {true, 0.5}}, [&] { return rng.between(INT32_MIN, INT32_MAX) < 0; });
    expect_shares<bool>({{false, 0.5}, {true, 0.5}}, [&] { return rng.between(INT64_MIN, INT64_MAX) < 0; });
}

TEST(Rng, FloatsNeverReachTheirUpperEnd) {
    Rng rng(4);
    expect_shares<int>({{0, 0.25}, {1, 0.25}, {2, 0.25}, {3, 0.25}}, [&] { return static_cast<int>(rng.unit() * 4); });
    expect_shares<float>({{1.0F, 1.0}}, [&] { return rng.between(1.0F, std::nextafter(1.0F, 2.0F)); });
    expect_shares<bool>({{false, 0.5}, {true, 0.5}}, [&] { return rng.between(-3e38F, 3e38F) < 0; });
}

TEST(Rng, ChanceHasItsProbability) {
    Rng rng(5);
    expect_shares<bool>({{false, 0.7}, {true, 0.3}}, [&] { return rng.chance(0.3F); });
    expect_shares<bool>({{false, 0.75}, {true, 0.25}}, [&] { return rng.chance(1, 4); });
    expect_shares<bool>({{true, 1.0}}, [&] { return rng.chance(1.0F) && !rng.chance(0.0F); });
}

TEST(Rng, ShufflesIntoEveryOrderAlike) {
    Rng rng(6);
    std::map<std::string, double> orders;
    for (const char* order : {"abc", "acb", "bac", "bca", "cab", "cba"}) orders[order] = 1.0 / 6;
    expect_shares(orders, [&] {
        std::string letters = "abc";
        rng.shuffle(letters);
        return letters;
    });
}

TEST(Rng, PicksByWeightAndNeverAWeightOfZero) {
    Rng rng(7);
    const std::array options{4, 5};
    expect_shares<int>({{4, 0.5}, {5, 0.5}}, [&] { return rng.pick(options); });
    expect_shares<std::uint32_t>({{1, 0.25}, {3, 0.75}}, [&] { return rng.pick_weighted(std::array{0, 1, 0, 3, 0}); });
    expect_shares<std::uint32_t>({{1, 0.25}, {2, 0.75}},
                                 [&] { return rng.pick_weighted(std::array{0.0F, 0.5F, 1.5F, 0.0F}); });
    EXPECT_DEATH(rng.pick_weighted(std::array{0, 0}), "positive weight");
}

TEST(Rng, ForksIndependentGenerators) {
    Rng parent(8);
    Rng first = parent.fork();
    Rng second = parent.fork();
    expect_shares<bool>({{false, 0.5}, {true, 0.5}}, [&] { return first.next() < second.next(); });
}

TEST(Rng, ContinuesFromSavedBytesAndFromAnyOthers) {
    Rng rng(9, 1);
    Rng loaded = *load<Rng>(save(rng));
    EXPECT_EQ(loaded.next64(), rng.next64());
    EXPECT_LT(load<Rng>(std::vector<std::byte>(16))->below(3), 3);
}

}  // namespace
}  // namespace detent
