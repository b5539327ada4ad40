#include <detent/any_game.hpp>
#include <detent/script.hpp>
#include <detent/sim.hpp>

#include <gmock/gmock.h>

namespace detent {
namespace {

struct Order {
    Handle unit;
    bool queued = false;
    DETENT_FIELDS(Order, unit, queued)
    bool operator==(const Order&) const = default;
};

struct RichInput {
    std::array<std::int8_t, 2> move{0, -1};
    Sticky<std::uint16_t> aim = 7;
    Once<bool> jump = true;
    Once<Order> order;
    Once<FixedVector<Order, 3>> orders;
    Once<FixedString<5>> chat;
    DETENT_FIELDS(RichInput, move, aim, jump, order, orders, chat)
    bool operator==(const RichInput&) const = default;
};

InputLayout rich_layout() {
    std::vector<std::byte> defaults(detail::flat_size<RichInput>());
    flatten_input(RichInput{}, defaults);
    return make_input_layout(schema_of<RichInput>(), defaults);
}

TEST(Once, IsEmptyUntilGivenSomething) {
    EXPECT_FALSE(Once<bool>{});
    EXPECT_FALSE(Once<bool>{false});
    EXPECT_TRUE(Once<Order>{Order{}});
    EXPECT_FALSE((Once<FixedVector<Order, 3>>{FixedVector<Order, 3>{}}));
    EXPECT_DEATH(static_cast<void>(*Once<Order>{}), "test it first");
}

TEST(InputLayout, GivesEachFieldItsRoleAndPlace) {
    const InputLayout layout = rich_layout();
    std::vector<std::tuple<std::string, Role, std::uint32_t, std::uint32_t>> fields;
    fields.reserve(layout.fields.size());
    for (const InputLayout::Field& field : layout.fields)
        fields.emplace_back(field.path, field.role, field.size, field.capacity);
    EXPECT_EQ(fields, (decltype(fields){{"move[0]", Role::plain, 1, 0},
                                        {"move[1]", Role::plain, 1, 0},
                                        {"aim", Role::sticky, 2, 0},
                                        {"jump", Role::once, 1, 0},
                                        {"order", Role::once, 13, 1},
                                        {"orders", Role::once, 31, 3},
                                        {"chat", Role::once, 9, 5}}));
    RichInput neutral;
    neutral.jump = false;
    EXPECT_EQ(unflatten_input<RichInput>(layout.neutral), neutral);
}

TEST(InputLayout, ReadsAnyBytesAsTheirNormalForm) {
    const InputLayout layout = rich_layout();
    Rng rng(1);
    std::vector<std::byte> bytes(layout.size);
    std::vector<std::byte> again(layout.size);
    for (int round = 0; round < 2000; ++round) {
        for (std::byte& byte : bytes) byte = static_cast<std::byte>(rng.chance(1, 4) ? rng.below(4U) : 0);
        flatten_input(unflatten_input<RichInput>(bytes), again);
        layout.normalise(bytes);
        ASSERT_EQ(bytes, again);
    }
}

TEST(Script, VariesInputWithinTheLegalAndFiresEachOnceNowAndThen) {
    const InputLayout layout = rich_layout();
    Rng rng(2);
    std::vector<std::byte> input = layout.neutral;
    int orders = 0;
    for (int tick = 0; tick < 2000; ++tick) {
        vary_input(layout, input, rng);
        std::vector<std::byte> normal = input;
        layout.normalise(normal);
        ASSERT_EQ(input, normal);
        orders += unflatten_input<RichInput>(input).orders ? 1 : 0;
    }
    EXPECT_THAT(orders, testing::AllOf(testing::Gt(40), testing::Lt(200)));
}

}  // namespace
}  // namespace detent
