#include <gmock/gmock.h>

#include <cmath>

#include <detent/rng.hpp>

#include "sweep.hpp"

namespace detent::oracle {
namespace {

TEST(Sweep, FindsNothingWrongInASeededSampleOfBlocks) {
    const std::vector<Path> paths = testable_paths();
    Rng rng(7);
    Report report;
    for (int i = 0; i < 300; ++i) sweep_block(rng.below(block_count), paths, report);
    EXPECT_EQ(report.size(), 12U);
    for (const auto& [name, findings] : report) EXPECT_EQ(findings.wrong, 0U) << name << ": " << findings.first_wrong;
}

TEST(Sweep, ReportsASingleWrongBit) {
    maths::ScalarForms planted = maths::scalar_baseline;
    planted.exp = [](float x) { return x == -1 ? std::nextafter(exp(x), 1.0F) : exp(x); };
    planted.log = [](float x) { return x == -1 ? -canonical_nan : log(x); };
    planted.sincos = [](float x) { return SinCos{sin(x), x == 1 ? 0 : cos(x)}; };
    planted.atan2 = [](float y, float x) { return std::nextafter(atan2(y, x), 9.0F); };
    const std::array paths{Path{.name = "planted", .scalar = &planted}};

    Report block;
    sweep_block(std::bit_cast<std::uint32_t>(1.0F) / block_magnitudes, paths, block);
    Report report;
    merge(report, block);
    EXPECT_EQ(report["exp"].wrong, 1U);
    EXPECT_THAT(report["exp"].first_wrong, testing::MatchesRegex("planted gives .* for -0x1p\\+0"));
    EXPECT_EQ(report["log"].wrong, 1U);
    EXPECT_EQ(report["sincos"].wrong, 1U);
    EXPECT_EQ(report["atan2"].wrong, report["atan2"].checked);
    EXPECT_EQ(report["sin"].wrong, 0U);
}

}  // namespace
}  // namespace detent::oracle
