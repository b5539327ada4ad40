// How a setup or a snapshot travels: packed, and as fast as the link allows.

#include "rig.hpp"

#include "../src/packed_bytes.hpp"

namespace detent::test {
namespace {

using match::PackedBytes;

constexpr double megabit = 1e6 / 8;

struct Download {
    Time time{};            ///< From connecting until it has the state.
    Time worst_queueing{};  ///< Of the server's datagrams.
    Time late_queueing{};   ///< Shortly before the last bytes are sent.
    std::uint64_t bytes = 0;
};

/// Starts `count` clients at once, and gives what each found.
std::vector<Download> download(const Shooter::Setup& setup, const LinkConditions& link, std::size_t count = 1) {
    Rig rig({}, setup);
    std::vector<Download> downloads(count);
    for (std::size_t i = 0; i < count; ++i) rig->add_client({.options = {.spectate = true}, .link = link});
    for (std::size_t left = count; left > 0 && rig->now() < 60s;) {
        rig->run_for(10ms);
        left = 0;
        for (std::size_t i = 0; i < count; ++i) {
            if (rig->client(i).has_state()) continue;
            ++left;
            const LinkStats stats = rig->network().server().stats(static_cast<PeerId>(i + 1));
            Download& found = downloads[i];
            const Time queueing = stats.round_trip - link.round_trip;
            found.time = rig->now();
            found.worst_queueing = std::max(found.worst_queueing, queueing);
            if (stats.bytes_sent < setup.ballast) found.late_queueing = queueing;
            found.bytes = stats.bytes_sent;
        }
    }
    return downloads;
}

TEST(Download, FillsAFastLinkHoweverLongItsRoundTrip) {
    // At 64 KiB a round trip these would take 6.4 and 19 seconds.
    EXPECT_LT(download({.ballast = 4 << 20}, {100ms})[0].time, 1700ms);
    EXPECT_LT(download({.ballast = 4 << 20}, {300ms})[0].time, 4500ms);
}

TEST(Download, DoesNotTakeJitterForAQueue) { EXPECT_LT(download({.ballast = 4 << 20}, {150ms, 30ms})[0].time, 3s); }

TEST(Download, FillsASlowLinkAndKeepsItsQueueShort) {
    constexpr std::uint32_t size = 4 << 20;
    for (const Time round_trip : {30ms, 100ms, 200ms}) {
        const Download found =
            download({.ballast = size}, {.round_trip = round_trip, .bytes_per_second = 10 * megabit})[0];
        const std::chrono::duration<double> least(size / (10 * megabit));
        EXPECT_GT(found.time, least);
        EXPECT_LT(found.time, 1.1 * least + 8 * round_trip);
        EXPECT_LT(found.worst_queueing, 110ms + round_trip) << "it overshoots until it hears back";
        EXPECT_LT(found.late_queueing, 60ms);
        EXPECT_LT(found.bytes, size + size / 8) << "nothing is sent twice";
    }
}

TEST(Download, IsCompressed) {
    EXPECT_LT(download({.level = std::vector<std::uint8_t>(8 << 20, 1)}, {100ms})[0].bytes, 20'000U);
}

TEST(Download, IsSharedFairlyByThoseWhoComeTogether) {
    const auto [first, last] = std::ranges::minmax(download({.ballast = 4 << 20}, {20ms}, 4), {}, &Download::time);
    EXPECT_LT(last.time, 3 * first.time / 2) << "one after another, it would take four times as long";
}

TEST(Download, GetsWhatSlowerOnesCannotUse) {
    Rig rig({}, {.ballast = 4 << 20});
    const AnyMatchClient& fast = rig->client(rig->add_client({.link = {20ms}}));
    for (int i = 0; i < 24; ++i) {
        rig->add_client({.options = {.spectate = true}, .link = {.round_trip = 20ms, .bytes_per_second = megabit}});
    }
    rig->run_for(1500ms);
    EXPECT_TRUE(fast.has_state());
}

std::vector<std::byte> half_noise(std::size_t size, Rng& rng) {
    std::vector<std::byte> bytes(size);
    for (std::byte& byte : std::span(bytes).first(size / 2)) byte = static_cast<std::byte>(rng.next());
    return bytes;
}

TEST(PackedBytes, SurviveAnyCutAndEndWithTheirLastByte) {
    Rng rng(1);
    for (const std::size_t size : {0, 1, 16'384, 131'071, 131'072, 131'073, 262'144, 700'001}) {
        const std::vector<std::byte> plain = half_noise(size, rng);
        PackedBytes packed(plain);
        match::Unpacker unpacker(size);
        std::int64_t budget = INT64_MAX;
        for (std::size_t offset = 0; !packed.ends_at(offset);) {
            ASSERT_FALSE(unpacker.complete());
            const match::Bytes part = packed.read(offset, 1 + rng.below(2000), budget);
            ASSERT_TRUE(unpacker.add(part));
            offset += part.size();
        }
        ASSERT_TRUE(unpacker.complete());
        EXPECT_TRUE(std::move(unpacker).take() == plain) << size;
    }
}

TEST(PackedBytes, ArePackedOnceAndWithinTheBudget) {
    PackedBytes zeros{std::vector<std::byte>(1 << 20)};
    std::int64_t budget = 1 << 19;
    EXPECT_TRUE(zeros.read(0, 1000, budget).empty());
    EXPECT_EQ(budget, 0);
    budget = 1 << 19;
    const std::size_t size = zeros.read(0, 1000, budget).size();
    EXPECT_TRUE(zeros.ends_at(size));
    EXPECT_EQ(zeros.read(0, 1000, budget).size(), size) << "a second reader needs no budget";
}

}  // namespace
}  // namespace detent::test
