#include <gtest/gtest.h>

#include <array>
#include <vector>

#include <detent/maths_batch.hpp>
#include <detent/rng.hpp>

#include "oracle.hpp"
#include "paths.hpp"

namespace detent {
namespace {

std::vector<float> fractions(std::size_t count, std::uint64_t seed) {
    Rng rng(seed);
    std::vector<float> values(count);
    for (float& value : values) value = rng.between(0.01F, 1.0F);
    return values;
}

TEST(Batch, EachPublicFormGivesItsScalarForm) {
    using In = std::span<const float>;
    using Out = std::span<float>;
    const std::array<void (*)(In, Out), 8> unary{sin, cos, tan, asin, acos, atan, exp, log};
    const std::array<void (*)(In, In, Out), 3> binary{atan2, hypot, pow};
    const std::vector<float> a = fractions(37, 1);
    const std::vector<float> b = fractions(37, 2);
    std::array<float, 37> results{};
    for (std::size_t f = 0; f < unary.size(); ++f) {
        unary[f](a, results);
        for (std::size_t i = 0; i < a.size(); ++i) ASSERT_EQ(results[i], oracle::unary_functions[f].scalar(a[i]));
    }
    for (std::size_t f = 0; f < binary.size(); ++f) {
        binary[f](a, b, results);
        for (std::size_t i = 0; i < a.size(); ++i) {
            ASSERT_EQ(results[i], oracle::binary_functions[f].scalar(a[i], b[i]));
        }
    }
    std::array<float, 37> cosines{};
    sincos(a, results, cosines);
    for (std::size_t i = 0; i < a.size(); ++i) {
        ASSERT_EQ(results[i], sin(a[i]));
        ASSERT_EQ(cosines[i], cos(a[i]));
    }
}

/// Runs in place from an odd address, with one argument that takes the slow path, between two untouched neighbours.
void expect_in_place(const maths::BatchTable& table, std::size_t count, std::size_t slow_lane) {
    std::vector<float> x = fractions(count + 2, count);
    x[1 + slow_lane] = -1e30F;
    const std::vector<float> ones(count, 1);
    std::vector<float> sines = x;
    std::vector<float> cosines = x;
    std::vector<float> tangents = x;
    std::vector<float> powers = x;
    table.sincos(count, &sines[1], &cosines[1], &sines[1]);
    table.tan(count, &tangents[1], &tangents[1]);
    table.pow(count, &powers[1], &powers[1], ones.data());
    EXPECT_EQ(powers, x);
    for (std::size_t i = 0; i < x.size(); ++i) {
        const bool inside = i > 0 && i <= count;
        ASSERT_EQ(sines[i], inside ? sin(x[i]) : x[i]);
        ASSERT_EQ(cosines[i], inside ? cos(x[i]) : x[i]);
        ASSERT_EQ(tangents[i], inside ? tan(x[i]) : x[i]);
    }
}

TEST(Batch, WorksInPlaceAtAnyLengthWithASlowArgumentInAnyLane) {
    for (const oracle::Path& path : oracle::runnable_paths()) {
        SCOPED_TRACE(path.name);
        for (std::size_t count = 0; count < 50; ++count) {
            for (std::size_t lane = 0; lane <= count; ++lane) expect_in_place(*path.table, count, lane);
        }
    }
}

TEST(Batch, AcceptsEmptyAndAdjacentSpans) {
    sincos({}, {}, {});
    std::array<float, 4> values{0, 0, 5, 5};
    cos(std::span(values).first(2), std::span(values).last(2));
    EXPECT_EQ(values, (std::array<float, 4>{0, 0, 1, 1}));
}

TEST(BatchDeathTest, RefusesUnequalOrOverlappingSpans) {
    std::array<float, 8> storage{};
    const std::span<float> all = storage;
    EXPECT_DEATH(sin(all.first(2), all.last(3)), "one size");
    EXPECT_DEATH(pow(all.first(2), all.first(3), all.last(2)), "one size");
    EXPECT_DEATH(exp(all.first(7), all.last(7)), "overlap");
    EXPECT_DEATH(exp(all.last(7), all.first(7)), "overlap");
    EXPECT_DEATH(sincos(all.first(2), all.last(2), all.last(2)), "two outputs");
}

}  // namespace
}  // namespace detent
