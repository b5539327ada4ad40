#include "test_values.hpp"

#include <detent/diff.hpp>

#include <gmock/gmock.h>

#include <limits>

namespace detent::test {
namespace {

std::vector<std::string> differences(const Everything& a, const Everything& b, std::uint32_t limit = 100) {
    const Schema schema = schema_of<Everything>();
    const std::vector<std::byte> left = save(a);
    const std::vector<std::byte> right = save(b);
    std::vector<std::string> lines;
    for (const Difference& difference : diff(*Value::view(schema, left), *Value::view(schema, right), limit)) {
        lines.push_back(difference.to_string());
    }
    return lines;
}

TEST(Diff, NamesEachFieldThatDiffersWithBothValues) {
    Everything a;
    a.floats = {1, 0.0F};
    a.maybe = Padded{};
    ASSERT_TRUE(a.map.insert_or_assign(4, "x"));
    Everything b = a;
    EXPECT_THAT(differences(a, b), testing::IsEmpty());

    b.pair_of_padded[1].health = -3;
    b.floats = {1, -0.0F, 2};
    b.text = "a\n\"b\"";
    b.maybe->alive = true;
    ASSERT_TRUE(b.map.insert_or_assign(4, "y"));
    EXPECT_THAT(differences(a, b),
                testing::ElementsAre("pair_of_padded[1].health: 0 != -3", "floats: 2 elements != 3 elements",
                                     "floats[1]: 0 (0x00000000) != -0 (0x80000000)", R"(text: "" != "a\x0a\"b\"")",
                                     "maybe.alive: false != true", R"(map[0].value: "x" != "y")"));
    EXPECT_EQ(differences(a, b, 2).size(), 2U);
}

TEST(Diff, FindsTheFirstNan) {
    Everything value;
    const Schema schema = schema_of<Everything>();
    value.floats = {std::numeric_limits<float>::infinity()};
    EXPECT_EQ(find_nan(*Value::view(schema, save(value))), std::nullopt);
    ASSERT_TRUE(value.pool.insert({}));
    ASSERT_TRUE(value.pool.insert({.mass = std::numeric_limits<double>::quiet_NaN()}));
    EXPECT_EQ(find_nan(*Value::view(schema, save(value))), "pool.items[1].mass");
}

TEST(Diff, FindsANanAnywhereInALongListAndTakesNoIntegerForOne) {
    using Element = std::pair<std::pair<std::uint32_t, double>, std::array<float, 2>>;
    const Schema schema = schema_of<std::vector<Element>>();
    const std::vector<Element> clean(20, {{0x7FC00000U, std::numeric_limits<double>::infinity()}, {}});
    EXPECT_EQ(find_nan(*Value::view(schema, save(clean))), std::nullopt);
    for (std::size_t i = 0; i < clean.size(); ++i) {
        const std::string element = "[" + std::to_string(i) + "]";
        std::vector<Element> list = clean;
        list[i].second[1] = std::numeric_limits<float>::quiet_NaN();
        EXPECT_EQ(find_nan(*Value::view(schema, save(list))), element + ".second[1]");
        list = clean;
        list[i].first.second = std::numeric_limits<double>::quiet_NaN();
        EXPECT_EQ(find_nan(*Value::view(schema, save(list))), element + ".first.second");
    }

    std::vector<std::vector<float>> ragged(20);
    ragged.back() = {1, std::numeric_limits<float>::quiet_NaN()};
    EXPECT_EQ(find_nan(*Value::view(schema_of<decltype(ragged)>(), save(ragged))), "[19][1]");
}

TEST(Value, RefusesBytesThatDoNotFitAndSchemasThatMakeNoSense) {
    Rng rng(1);
    Schema schema = *load<Schema>(save(schema_of<Everything>()));
    const std::vector<std::byte> bytes = save(random_everything(rng, 3));
    EXPECT_TRUE(Value::view(schema, bytes));
    for (std::size_t size = 0; size < bytes.size(); ++size)
        ASSERT_FALSE(Value::view(schema, std::span(bytes).first(size)));
    schema.children[1].count = 3;
    EXPECT_EQ(Value::view(schema, bytes).error().message, "the schema is malformed");
}

TEST(Value, RefusesBillionsOfEmptyElements) {
    Schema schema;
    schema.kind = Schema::Kind::array;
    schema.count = 4'000'000'000;
    schema.children.emplace_back();
    EXPECT_FALSE(Value::view(schema, {}));
}

TEST(Value, RefusesEmptyPartsThatMultiplyOrOutnumberTheBytes) {
    using Nested = std::array<std::array<std::array<std::array<int, 0>, 200>, 200>, 200>;
    EXPECT_THAT(Value::view(schema_of<Nested>(), {}).error().message, testing::HasSubstr("far more parts"));

    Schema wide = schema_of<std::vector<std::pair<std::string, bool>>>();
    const std::vector<std::byte> bytes = save(std::vector<std::pair<std::string, bool>>(1000));
    EXPECT_TRUE(Value::view(wide, bytes));
    wide.children[0].children.resize(1000);
    EXPECT_THAT(Value::view(wide, bytes).error().message, testing::HasSubstr("far more parts"));
}

TEST(Diff, CountsTheNumbersBetweenTwoFloats) {
    const auto distance = [](auto a, auto b) {
        const Schema schema = schema_of<decltype(a)>();
        return ulp_distance(*Value::view(schema, save(a)), *Value::view(schema, save(b)));
    };
    constexpr float tiny = std::numeric_limits<float>::denorm_min();
    EXPECT_EQ(distance(1.0F, 1.0F + 0x1p-23F), 1U);
    EXPECT_EQ(distance(2.0, 1.0), std::uint64_t{1} << 52);
    EXPECT_EQ(distance(-tiny, tiny), 2U);
    EXPECT_EQ(distance(0.0F, -0.0F), 0U);
    EXPECT_EQ(distance(1.0F, std::numeric_limits<float>::quiet_NaN()), std::nullopt);
    EXPECT_EQ(distance(1, 2), std::nullopt);
}

}  // namespace
}  // namespace detent::test
