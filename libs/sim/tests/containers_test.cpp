// Each container is driven by seeded random operations beside a simple model, and is now and then replaced by a copy of
// itself or by what its saved bytes load as.

#include <detent/sim.hpp>

#include <gmock/gmock.h>

#include <map>
#include <memory>
#include <numeric>
#include <set>

namespace detent {
namespace {

using testing::HasSubstr;

constexpr int operations = 20000;

/// `other` keeps what it held, as a rollback's target does.
template <class T>
void sometimes_reincarnate(T& container, T& other, Rng& rng) {
    switch (rng.below(40)) {
    case 0: ASSERT_TRUE(load_into(other, save(container))); break;
    case 1: other = container; break;
    case 2: other = T(container); break;
    default: return;
    }
    ASSERT_EQ(hash(other), hash(container));
    container = other;
}

template <class T, class Saved>
std::string refusal(const Saved& saved) {
    const Result<T> loaded = load<T>(save(saved));
    return loaded ? "no error" : loaded.error().message;
}

template <class T, std::uint32_t N>
void compare_vector_with_model(T (*make)(std::uint32_t)) {
    Rng rng(1);
    FixedVector<T, N> vector;
    FixedVector<T, N> other;
    std::vector<T> model;
    for (int i = 0; i < operations; ++i) {
        const T value = make(rng.below(5U));
        const std::uint32_t at = rng.below(vector.size() + 1);
        const bool fits = model.size() < N;
        const std::uint32_t operation = rng.below(at < model.size() ? 8U : 5U);
        if (operation < 2) {
            ASSERT_EQ(vector.push_back(value), fits);
            if (fits) model.push_back(value);
        } else if (operation < 4) {
            ASSERT_EQ(vector.insert(vector.begin() + at, value), fits);
            if (fits) model.insert(model.begin() + at, value);
        } else if (operation == 4) {
            const std::uint32_t size = rng.below(N + 3);
            ASSERT_EQ(vector.resize(size, value), size <= N);
            if (size <= N) model.resize(size, value);
        } else if (operation == 5) {
            vector.erase(vector.begin() + at);
            model.erase(model.begin() + at);
        } else if (operation == 6) {
            vector.swap_erase(at);
            model[at] = model.back();
            model.pop_back();
        } else {
            ASSERT_EQ(vector.erase_if([&](const T& element) { return element == value; }), std::erase(model, value));
        }
        sometimes_reincarnate(vector, other, rng);
        ASSERT_TRUE(std::ranges::equal(vector, model));
    }
}

TEST(FixedVector, BehavesLikeAVectorUntilItIsFull) {
    compare_vector_with_model<std::uint32_t, 4>([](std::uint32_t n) { return n; });
    compare_vector_with_model<std::uint32_t, 40>([](std::uint32_t n) { return n; });
    compare_vector_with_model<std::string, 8>([](std::uint32_t n) { return std::string(20 + n, 'x'); });
}

TEST(FixedVector, StopsAtAnIndexOutOfRange) {
    FixedVector<int, 4> vector{1};
    EXPECT_DEATH(static_cast<void>(vector[1]), "out of range");
    vector.clear();
    EXPECT_DEATH(vector.pop_back(), "out of range");
}

TEST(FixedString, BehavesLikeAStringUntilItIsFull) {
    Rng rng(2);
    FixedString<12> text;
    FixedString<12> other;
    std::string model;
    for (int i = 0; i < operations; ++i) {
        const std::string piece = rng.chance(1, 4) ? model : std::to_string(rng.next64()).substr(0, rng.below(15U));
        const std::string_view source = piece == model ? text.view() : piece;
        const bool appends = rng.chance(3, 4);
        const std::string wanted = appends ? model + piece : piece;
        ASSERT_EQ(appends ? text.append(source) : text.assign(source), wanted.size() <= 12);
        if (wanted.size() <= 12) model = wanted;
        sometimes_reincarnate(text, other, rng);
        ASSERT_EQ(save(text), save(model));
    }
}

TEST(FixedString, TruncatesBetweenCharactersAndOrdersByByte) {
    EXPECT_EQ(FixedString<4>::truncated("caf\xC3\xA9"), "caf");
    EXPECT_EQ(FixedString<5>::truncated("caf\xC3\xA9s"), "caf\xC3\xA9");
    EXPECT_LT(FixedString<4>("z"), FixedString<4>("\xC3\xA9"));
}

TEST(Pool, BehavesLikeAListOfNamedEntitiesAndNeverReusesAHandle) {
    Rng rng(3);
    Pool<std::uint32_t, 24> pool;
    Pool<std::uint32_t, 24> other;
    Pool<std::uint32_t, 24> never_copied;
    std::vector<std::pair<Handle, std::uint32_t>> model;
    std::vector<Handle> issued{Handle{}};
    for (std::uint32_t i = 0; i < operations; ++i) {
        if (rng.chance(i / 500 % 2 == 0 ? 0.8F : 0.2F)) {
            const Handle handle = pool.insert(i);
            ASSERT_EQ(handle, never_copied.insert(i));
            ASSERT_EQ(static_cast<bool>(handle), model.size() < 24);
            if (!handle) continue;
            ASSERT_GT(handle, issued.back());
            issued.push_back(handle);
            model.emplace_back(handle, i);
        } else if (rng.chance(1, 20)) {
            const auto doomed = [&](std::uint32_t value) { return value % 3 == i % 3; };
            ASSERT_EQ(pool.erase_if(doomed),
                      std::erase_if(model, [&](const auto& entry) { return doomed(entry.second); }));
            never_copied.erase_if(doomed);
        } else {
            const Handle handle = model.empty() || rng.chance(1, 4) ? rng.pick(issued) : rng.pick(model).first;
            const auto entry = std::ranges::find(model, handle, [](const auto& named) { return named.first; });
            ASSERT_EQ(pool.erase(handle), entry != model.end());
            ASSERT_FALSE(pool.contains(handle));
            never_copied.erase(handle);
            if (entry == model.end()) continue;
            *entry = model.back();
            model.pop_back();
        }
        sometimes_reincarnate(pool, other, rng);
        ASSERT_EQ(pool.size(), model.size());
        for (std::size_t position = 0; position < model.size(); ++position) {
            ASSERT_EQ(pool.find(model[position].first), pool.begin() + position);
            ASSERT_EQ(pool.begin()[position], model[position].second);
            ASSERT_EQ(pool.handle_of(pool.begin()[position]), model[position].first);
        }
    }
}

TEST(Pool, SavesOnlyWhatIsLiveHoweverFullItWas) {
    const auto pool = std::make_unique<Pool<std::uint32_t, 10000>>();
    for (std::uint32_t i = 0; i < 10000; ++i) ASSERT_TRUE(pool->insert(i));
    pool->erase_if([](std::uint32_t value) { return value != 9999; });
    EXPECT_EQ(save(*pool).size(), 28U);
    EXPECT_EQ(pool->find({.generation = ~0U, .index = ~0U}), nullptr);
}

struct SavedPool {
    std::vector<int> items;
    std::vector<Handle> handles;
    Handle next;
    DETENT_FIELDS(SavedPool, items, handles, next)
};

TEST(Pool, RefusesToLoadBadBookkeeping) {
    using Small = Pool<int, 2>;
    EXPECT_EQ(refusal<Small>(SavedPool{{7, 8}, {{1, 0}, {1, 1}}, {1, 2}}), "no error");
    EXPECT_THAT(refusal<Small>(SavedPool{{7, 8}, {{1, 0}}, {1, 2}}), HasSubstr("fewer handles"));
    EXPECT_THAT(refusal<Small>(SavedPool{{7, 8}, {{1, 0}, {2, 0}}, {2, 2}}), HasSubstr("share an index"));
    EXPECT_THAT(refusal<Small>(SavedPool{{7}, {{1, 4}}, {2, 0}}), HasSubstr("handle is out of range"));
    EXPECT_THAT(refusal<Small>(SavedPool{{7}, {{0, 0}}, {1, 1}}), HasSubstr("handle is out of range"));
    EXPECT_THAT(refusal<Small>(SavedPool{{}, {}, {1, 4}}), HasSubstr("next handle"));
}

TEST(Pool, SkipsTheNullGenerationWhenItRunsOut) {
    Pool<int, 2> pool = *load<Pool<int, 2>>(save(SavedPool{{}, {}, {~0U, 3}}));
    ASSERT_TRUE(pool.insert(1));
    EXPECT_EQ(pool.insert(2), (Handle{1, 0}));
}

TEST(SortedMap, BehavesLikeAMapUntilItIsFull) {
    Rng rng(4);
    SortedMap<int, std::string, 12> map;
    SortedMap<int, std::string, 12> other;
    std::map<int, std::string> model;
    for (int i = 0; i < operations; ++i) {
        const int key = rng.between(-10, 10);
        ASSERT_EQ(map.contains(key), model.contains(key));
        if (rng.chance(2, 3)) {
            const bool fits = model.size() < 12 || model.contains(key);
            ASSERT_EQ(map.insert_or_assign(key, std::to_string(i)), fits);
            if (fits) model[key] = std::to_string(i);
        } else {
            ASSERT_EQ(map.erase(key), model.erase(key) == 1);
        }
        sometimes_reincarnate(map, other, rng);
        std::vector<std::pair<int, std::string>> entries;
        for (auto&& [each, value] : map) entries.emplace_back(each, value);
        ASSERT_EQ(entries, decltype(entries)(model.begin(), model.end()));
    }
}

TEST(SortedSet, BehavesLikeASetUntilItIsFull) {
    Rng rng(5);
    SortedSet<int, 12> set;
    SortedSet<int, 12> other;
    std::set<int> model;
    for (int i = 0; i < operations; ++i) {
        const int key = rng.between(-10, 10);
        if (rng.chance(2, 3)) {
            const bool fits = model.size() < 12 || model.contains(key);
            ASSERT_EQ(set.insert(key), fits);
            if (fits) model.insert(key);
        } else {
            ASSERT_EQ(set.erase(key), model.erase(key) == 1);
        }
        sometimes_reincarnate(set, other, rng);
        ASSERT_TRUE(std::ranges::equal(set, model));
    }
    EXPECT_THAT((refusal<SortedSet<int, 4>>(std::vector{2, 1})), HasSubstr("out of order"));
    EXPECT_THAT((refusal<SortedSet<int, 4>>(std::vector{1, 1})), HasSubstr("repeat"));
}

using Ranked = std::pair<int, int>;
struct ByRank {
    bool operator()(const Ranked& a, const Ranked& b) const { return a.first < b.first; }
};

TEST(PriorityQueue, GivesTheLeastFirstAndEqualsInOrderOfArrival) {
    Rng rng(6);
    PriorityQueue<Ranked, 50, ByRank> queue;
    PriorityQueue<Ranked, 50, ByRank> other;
    std::multiset<Ranked, ByRank> model;
    for (int i = 0; i < operations; ++i) {
        if (model.empty() || rng.chance(i / 500 % 2 == 0 ? 0.7F : 0.3F)) {
            const Ranked value{rng.below(4), i};
            ASSERT_EQ(queue.push(value), model.size() < 50);
            if (model.size() < 50) model.insert(value);
        } else {
            ASSERT_EQ(queue.top(), *model.begin());
            ASSERT_EQ(queue.pop(), model.extract(model.begin()).value());
        }
        sometimes_reincarnate(queue, other, rng);
    }
}

TEST(PriorityQueue, RefusesToLoadABrokenHeap) {
    using Saved = std::pair<std::vector<std::pair<int, std::uint64_t>>, std::uint64_t>;
    EXPECT_EQ((refusal<PriorityQueue<int, 4>>(Saved{{{1, 0}, {2, 1}}, 2})), "no error");
    EXPECT_THAT((refusal<PriorityQueue<int, 4>>(Saved{{{2, 0}, {1, 1}}, 2})), HasSubstr("out of order"));
    EXPECT_THAT((refusal<PriorityQueue<int, 4>>(Saved{{{1, 2}}, 2})), HasSubstr("not arrived"));
}

TEST(StableSort, KeepsTiesInOrderAtEverySize) {
    Rng rng(7);
    for (const int size : {0, 1, 2, 12, 13, 200, 4097, 30000}) {
        for (const int ranks : {1, 3, 1000000}) {
            std::vector<Ranked> values;
            values.reserve(size);
            for (int i = 0; i < size; ++i) values.emplace_back(rng.below(ranks), i);
            std::vector<Ranked> expected = values;
            std::ranges::sort(expected);
            stable_sort(values, ByRank{});
            ASSERT_EQ(values, expected);
        }
    }
}

TEST(StableSort, KeepsTiesOfPlainValuesInOrderAtEverySize) {
    Rng rng(8);
    for (std::uint32_t size = 0; size < 20000; size += 1 + size / 20) {
        std::vector<std::uint32_t> values(size);
        for (std::uint32_t i = 0; i < size; ++i) values[i] = rng.below(size / 3 + 1) << 16 | i;
        std::vector<std::uint32_t> expected = values;
        std::ranges::sort(expected);
        stable_sort(values, [](std::uint32_t a, std::uint32_t b) { return a >> 16 < b >> 16; });
        ASSERT_EQ(values, expected);
    }
}

TEST(StableSort, LosesNothingToAComparisonThatIsNoOrdering) {
    Rng rng(9);
    for (int size = 0; size < 10000; size += 1 + size / 4) {
        std::vector<int> expected(size);
        std::iota(expected.begin(), expected.end(), 0);
        std::vector<int> values = expected;
        stable_sort(values, [&](int /*a*/, int /*b*/) { return rng.chance(1, 2); });
        std::ranges::sort(values);
        ASSERT_EQ(values, expected);
    }
}

TEST(StableSort, MovesWhatCannotBeCopied) {
    std::vector<std::unique_ptr<int>> values;
    for (int i = 100; i > 0; --i) values.push_back(std::make_unique<int>(i));
    stable_sort(values, [](const auto& a, const auto& b) { return *a < *b; });
    for (int i = 0; i < 100; ++i) ASSERT_EQ(*values[i], i + 1);
}

}  // namespace
}  // namespace detent
