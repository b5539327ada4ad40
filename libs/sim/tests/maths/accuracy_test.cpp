// The margins on which correct rounding rests. Random arguments would almost never show one to be too thin.
#include <gtest/gtest.h>

#include <cmath>
#include <optional>

#include "maths/precise.hpp"
#include "maths/scalar_forms.hpp"
#include "oracle.hpp"
#include "samples.hpp"
#include "vetted/baseline_lanes.hpp"

namespace detent::maths {
namespace {

/// The fewest correct bits that `approximate` gives on those samples whose result is a normal float.
template <class Approximate, class Function, class... Rest>
double fewest_bits(Approximate approximate, const Function& function, const std::vector<float>& first,
                   const Rest&... rest) {
    double fewest = INFINITY;
    std::size_t counted = 0;
    for (std::size_t i = 0; i < first.size(); ++i) {
        if (!std::isnormal(first[i]) || !(std::isnormal(rest[i]) && ...)) continue;
        if (!std::isnormal((scalar_baseline.*function.scalar)(first[i], rest[i]...))) continue;
        const std::optional<DoubleDouble> value = approximate(first[i], rest[i]...);
        if (!value) continue;
        const double bits = oracle::correct_bits(*value, function, first[i], rest[i]...);
        fewest = std::isnan(bits) ? 0 : std::min(fewest, bits);
        ++counted;
    }
    EXPECT_GT(counted, 1000U) << function.name;
    return fewest;
}

template <class Function>
constexpr auto estimate_in_range = [](auto... arguments) -> std::optional<DoubleDouble> {
    const double estimate = scalar_estimate<Baseline, Function>(arguments...);
    if (!Function::template in_range<Baseline>(static_cast<float>(estimate), arguments...)) return {};
    return DoubleDouble{estimate};
};

TEST(Accuracy, EstimatesHaveABitToSpare) {
    const double needed = 1 - std::log2(estimate_error);
    const std::vector<float> x = samples::singles(2000);
    EXPECT_GT(fewest_bits(estimate_in_range<Sin>, oracle::unary("sin"), x), needed);
    EXPECT_GT(fewest_bits(estimate_in_range<Cos>, oracle::unary("cos"), x), needed);
    EXPECT_GT(fewest_bits(estimate_in_range<Tan>, oracle::unary("tan"), x), needed);
    EXPECT_GT(fewest_bits(estimate_in_range<Asin>, oracle::unary("asin"), x), needed);
    EXPECT_GT(fewest_bits(estimate_in_range<Acos>, oracle::unary("acos"), x), needed);
    EXPECT_GT(fewest_bits(estimate_in_range<Atan>, oracle::unary("atan"), x), needed);
    EXPECT_GT(fewest_bits(estimate_in_range<Exp>, oracle::unary("exp"), x), needed);
    EXPECT_GT(fewest_bits(estimate_in_range<Log>, oracle::unary("log"), x), needed);
    const auto [a, b] = samples::pairs(2000);
    EXPECT_GT(fewest_bits(estimate_in_range<Atan2>, oracle::binary("atan2"), a, b), needed);
    EXPECT_GT(fewest_bits(estimate_in_range<Hypot>, oracle::binary("hypot"), a, b), needed);
    EXPECT_GT(fewest_bits(estimate_in_range<Pow>, oracle::binary("pow"), a, b), needed);
}

TEST(Accuracy, TheLastResortOutdoesTheHardestCases) {
    const std::vector<float> x = samples::singles(1000);
    EXPECT_GT(fewest_bits(precise::sin, oracle::unary("sin"), x), 64);
    EXPECT_GT(fewest_bits(precise::cos, oracle::unary("cos"), x), 64);
    EXPECT_GT(fewest_bits(precise::log, oracle::unary("log"), x), 100);
    EXPECT_GT(fewest_bits([](float value) { return precise::exp({value}); }, oracle::unary("exp"), x), 95);

    const auto [a, b] = samples::pairs(1000);
    const auto angle = [](float rise, float run) { return precise::atan2({rise}, {run}); };
    const auto power = [](float base, float exponent) -> std::optional<DoubleDouble> {
        if (base < 0) return {};
        return precise::exp(precise::log(base) * DoubleDouble{exponent});
    };
    EXPECT_GT(fewest_bits(angle, oracle::binary("atan2"), a, b), 100);
    EXPECT_GT(fewest_bits(power, oracle::binary("pow"), a, b), 95);
}

}  // namespace
}  // namespace detent::maths
