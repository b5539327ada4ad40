#include "test_values.hpp"

#include "../src/vetted/xxh3.hpp"

#include <gmock/gmock.h>
#include <xxhash.h>

#include <cstring>

namespace detent::test {
namespace {

std::vector<std::byte> bytes_of(std::initializer_list<int> values) {
    std::vector<std::byte> bytes;
    for (const int value : values) bytes.push_back(static_cast<std::byte>(value));
    return bytes;
}

template <class T>
std::string load_error(const std::vector<std::byte>& bytes) {
    const Result<T> loaded = load<T>(bytes);
    return loaded ? "no error" : loaded.error().message;
}

TEST(Save, WritesFieldsInListedOrderLittleEndianWithoutPadding) {
    struct Shuffled {
        std::uint16_t a = 0x0102;
        std::uint16_t b = 0x0304;
        DETENT_FIELDS(Shuffled, b, a)
    };
    struct Mixed {
        bool flag = true;
        float one = 1;
        Colour colour = Colour::blue;
        Shuffled shuffled[2];
        std::vector<std::int16_t> list{-2};
        std::string text = "hi";
        std::optional<std::uint8_t> some = 9;
        std::optional<std::uint8_t> none;
        DETENT_FIELDS(Mixed, flag, one, colour, shuffled, list, text, some, none)
    };
    EXPECT_EQ(save(Mixed{}), bytes_of({1, 0,    0,    0x80, 0x3F, 3, 2, 4,   3,   2, 1, 4, 3, 2, 1, 1, 0, 0,
                                       0, 0xFE, 0xFF, 2,    0,    0, 0, 'h', 'i', 1, 0, 0, 0, 9, 0, 0, 0, 0}));
}

TEST(Save, GivesAStructWithNoFieldsNoBytes) {
    struct Empty {
        DETENT_FIELDS(Empty)
    };
    EXPECT_TRUE(save(Empty{}).empty());
    EXPECT_TRUE(load<Empty>({}));
    EXPECT_EQ(hash(Empty{}), XXH3_64bits("", 0));
}

TEST(Hash, IsXxh3OfTheSavedBytesAtEverySize) {
    Rng rng(1);
    for (const std::uint32_t longest : {1, 10, 100, 300, 1000, 5000, 50000}) {
        for (int round = 0; round < 10; ++round) {
            const Everything value = random_everything(rng, longest);
            const std::vector<std::byte> bytes = save(value);
            ASSERT_EQ(hash(value), XXH3_64bits(bytes.data(), bytes.size()));
        }
    }
}

TEST(Hash, IsTheSameAtEveryVectorWidthThatThisCpuHas) {
    Rng rng(2);
    const std::vector<std::byte> bytes = save(random_everything(rng, 5000));
    for (int width = 0; width <= static_cast<int>(detail::best_vector_width()); ++width) {
        const detail::Xxh3& xxh3 = detail::xxh3_for(static_cast<detail::VectorWidth>(width));
        EXPECT_EQ(xxh3.whole(bytes.data(), bytes.size()), XXH3_64bits(bytes.data(), bytes.size()));
    }
}

TEST(Hash, TellsTheTwoZerosApart) { EXPECT_NE(hash(0.0F), hash(-0.0F)); }

TEST(Hash, IgnoresPaddingAndDeadElements) {
    Padded dirty;
    std::memset(static_cast<void*>(&dirty), 0xAB, sizeof dirty);
    dirty.alive = false;
    dirty.id = 0;
    dirty.health = 0;
    dirty.mass = 0;
    EXPECT_EQ(hash(dirty), hash(Padded{}));

    FixedVector<int, 4> shrunk{1, 2};
    shrunk.pop_back();
    EXPECT_EQ(hash(shrunk), hash(std::vector{1}));
}

TEST(Load, GivesBackWhatWasSavedEvenOverAnotherValue) {
    Rng rng(3);
    Everything reused;
    for (int round = 0; round < 200; ++round) {
        const std::vector<std::byte> bytes = save(random_everything(rng, 700));
        ASSERT_TRUE(load_into(reused, bytes));
        ASSERT_EQ(save(reused), bytes);
    }
}

TEST(Load, RefusesEveryTruncationAndLeavesADefaultValue) {
    Rng rng(4);
    const std::vector<std::byte> bytes = save(random_everything(rng, 4));
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        Everything value;
        ASSERT_FALSE(load_into(value, std::span(bytes).first(size))) << size;
        ASSERT_EQ(hash(value), hash(Everything{}));
    }
}

TEST(Load, EitherRefusesCorruptBytesOrKeepsThemExactly) {
    Rng rng(5);
    int refused = 0;
    for (int round = 0; round < 5000; ++round) {
        std::vector<std::byte> bytes = save(random_everything(rng, 3));
        const auto bit = static_cast<std::byte>(1 << rng.below(8));
        rng.pick(bytes) ^= bit;
        const Result<Everything> loaded = load<Everything>(bytes);
        refused += loaded ? 0 : 1;
        if (loaded) {
            ASSERT_EQ(save(*loaded), bytes);
        }
    }
    EXPECT_GT(refused, 500);
}

TEST(Load, NamesTheFieldTheByteAndTheCause) {
    struct Squad {
        FixedVector<Padded, 2> units{{}, {}};
        DETENT_FIELDS(Squad, units)
    };
    std::vector<std::byte> bytes = save(Squad{});
    bytes[19] = std::byte{7};
    EXPECT_EQ(load_error<Squad>(bytes), "units[1].alive, at byte 19: a bool is 7, not 0 or 1");
    EXPECT_EQ(load_error<Squad>(bytes_of({3, 0, 0, 0})), "units, at byte 0: a count of 3 is over the capacity of 2");
    EXPECT_EQ(load_error<Squad>(bytes_of({0, 0, 0, 0, 1, 1})), "byte 4: 2 bytes are left over after the value");
    EXPECT_EQ(load_error<std::string>(bytes_of({255, 255, 255, 255})),
              "byte 0: the data ends too soon for a count of 4294967295");
}

TEST(Load, RefusesFewBytesThatWouldTakeMuchMemory) {
    const std::vector<std::byte> bytes = save(std::vector<std::string>(2000));
    EXPECT_THAT((load_error<std::vector<FixedVector<double, 100000>>>(bytes)), testing::HasSubstr("1024 MiB"));
}

TEST(Load, RefusesEndlessNesting) {
    Schema deep;
    for (int depth = 0; depth < 100; ++depth) {
        Schema outer;
        outer.children.push_back(std::move(deep));
        deep = std::move(outer);
    }
    EXPECT_THAT(load_error<Schema>(save(deep)), testing::HasSubstr("nest over 64 deep"));
}

}  // namespace
}  // namespace detent::test
