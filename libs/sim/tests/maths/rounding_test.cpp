#include <gtest/gtest.h>

#include <bit>
#include <cstdint>
#include <span>
#include <sstream>
#include <vector>

#include "oracle.hpp"
#include "paths.hpp"
#include "samples.hpp"

namespace detent {
namespace {

using Floats = std::vector<float>;

std::uint32_t bits_of(float x) { return std::bit_cast<std::uint32_t>(x); }

template <class... Inputs>
testing::AssertionResult same_bits(const Floats& results, const Floats& expected, const Inputs&... inputs) {
    for (std::size_t i = 0; i < expected.size(); ++i) {
        if (bits_of(results[i]) == bits_of(expected[i])) continue;
        std::ostringstream text;
        text << std::hexfloat << "got " << results[i] << ", not " << expected[i] << ", for";
        ((text << ' ' << inputs[i]), ...);
        return testing::AssertionFailure() << text.str();
    }
    return testing::AssertionSuccess();
}

template <class Function, class... Inputs>
Floats rounded_all(const Function& function, const Floats& first, const Inputs&... rest) {
    Floats results(first.size());
    for (std::size_t i = 0; i < results.size(); ++i) results[i] = oracle::rounded(function, first[i], rest[i]...);
    return results;
}

template <class Function, class... Inputs>
void expect_correct_on_every_path(const Function& function, const Inputs&... inputs) {
    const Floats expected = rounded_all(function, inputs...);
    for (const oracle::Path& path : oracle::testable_paths()) {
        Floats results(expected.size());
        path.run(function, results, inputs.data()...);
        EXPECT_TRUE(same_bits(results, expected, inputs...)) << function.name << " on " << path.name;
    }
}

void expect_correct_sincos(const Floats& x) {
    const Floats expected_sines = rounded_all(oracle::unary("sin"), x);
    const Floats expected_cosines = rounded_all(oracle::unary("cos"), x);
    for (const oracle::Path& path : oracle::testable_paths()) {
        Floats sines(x.size());
        Floats cosines(x.size());
        path.run_sincos(sines, cosines, x.data());
        EXPECT_TRUE(same_bits(sines, expected_sines, x)) << path.name;
        EXPECT_TRUE(same_bits(cosines, expected_cosines, x)) << path.name;
    }
}

TEST(Rounding, OneArgumentFunctionsMatchMpfr) {
    const Floats x = samples::singles(5000);
    for (const oracle::Unary& function : oracle::unary_functions) expect_correct_on_every_path(function, x);
    expect_correct_sincos(x);
}

TEST(Rounding, TheHardestCasesMatchMpfr) {
    Floats x;
    for (const samples::HardCase& hard : samples::hardest_cases()) {
        const oracle::Unary& function = oracle::unary(hard.function);
        x.push_back(std::bit_cast<float>(hard.input));
        EXPECT_EQ(bits_of(oracle::rounded(function, x.back())), hard.result);
        EXPECT_GT(oracle::hardness(function, x.back()), 47);
    }
    // Some padding, so that no case falls in a batch's scalar tail.
    x.resize(x.size() + 16);
    for (const oracle::Unary& function : oracle::unary_functions) expect_correct_on_every_path(function, x);
    expect_correct_sincos(x);
}

TEST(Rounding, TwoArgumentFunctionsMatchMpfr) {
    const samples::Pairs pairs = samples::pairs(5000);
    for (const oracle::Binary& function : oracle::binary_functions) {
        expect_correct_on_every_path(function, pairs.first, pairs.second);
    }
}

TEST(Rounding, EveryAngleMatchesMpfr) {
    for (int units = 0; units < Angle::units_per_turn; ++units) {
        const Angle angle = Angle::from_units(units);
        const SinCos expected = oracle::rounded_sincos(angle);
        ASSERT_EQ(bits_of(sin(angle)), bits_of(expected.sin)) << units;
        ASSERT_EQ(bits_of(cos(angle)), bits_of(expected.cos)) << units;
    }
}

}  // namespace
}  // namespace detent
