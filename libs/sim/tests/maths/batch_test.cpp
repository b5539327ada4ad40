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

using In = std::span<const float>;
using Out = std::span<float>;

void expect_public(std::string_view name, float (*scalar)(float), void (*batch)(In, Out)) {
    const std::vector<float> x = fractions(37, 1);
    std::array<float, 37> results{};
    batch(x, results);
    for (std::size_t i = 0; i < x.size(); ++i) {
        ASSERT_EQ(results[i], oracle::rounded(oracle::unary(name), x[i])) << name;
        ASSERT_EQ(results[i], scalar(x[i])) << name;
    }
}

void expect_public(std::string_view name, float (*scalar)(float, float), void (*batch)(In, In, Out)) {
    const std::vector<float> a = fractions(37, 1);
    const std::vector<float> b = fractions(37, 2);
    std::vector<float> results(a.size());
    batch(a, b, results);
    for (std::size_t i = 0; i < a.size(); ++i) {
        ASSERT_EQ(results[i], oracle::rounded(oracle::binary(name), a[i], b[i])) << name;
        ASSERT_EQ(results[i], scalar(a[i], b[i])) << name;
    }
}

TEST(Batch, EachPublicNameReachesItsFunction) {
    expect_public("sin", sin, sin);
    expect_public("cos", cos, cos);
    expect_public("tan", tan, tan);
    expect_public("asin", asin, asin);
    expect_public("acos", acos, acos);
    expect_public("atan", atan, atan);
    expect_public("exp", exp, exp);
    expect_public("log", log, log);
    expect_public("atan2", atan2, atan2);
    expect_public("hypot", hypot, hypot);
    expect_public("pow", pow, pow);
    expect_public(
        "sin", [](float x) { return sincos(x).sin; },
        [](In x, Out sines) {
            std::vector<float> cosines(x.size());
            sincos(x, sines, cosines);
        });
}

/// Runs in place from an odd address, with one argument that takes the slow path, between two untouched neighbours.
void expect_in_place(const maths::BatchForms& table, std::size_t count, std::size_t slow_lane) {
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
    for (const oracle::Path& path : oracle::testable_paths()) {
        if (path.batch == nullptr) continue;
        SCOPED_TRACE(path.name);
        for (std::size_t count = 0; count < 50; ++count) {
            for (std::size_t lane = 0; lane <= count; ++lane) expect_in_place(*path.batch, count, lane);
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
