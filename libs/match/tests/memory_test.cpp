// A program of its own, because it replaces the allocator.

#include <detent/simulated_match.hpp>
#include <detent/synthetic_player.hpp>

#include "shooter.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

namespace {

std::uint64_t allocation_count = 0;

void* counted(void* memory) {
    ++allocation_count;
    if (memory == nullptr) std::abort();
    return memory;
}

}  // namespace

[[gnu::noinline]] void* operator new(std::size_t size) { return counted(std::malloc(size + 1)); }
[[gnu::noinline]] void* operator new(std::size_t size, std::align_val_t alignment) {
    const auto unit = static_cast<std::size_t>(alignment);
    return counted(std::aligned_alloc(unit, (size / unit + 1) * unit));
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
    std::free(memory);
}

namespace detent::test {
namespace {

using namespace std::chrono_literals;

// With no allocation at all, memory is flat too.
TEST(SteadyState, AnHourOfPlayOnALossyLinkAllocatesNothing) {
    const std::unique_ptr<SimulatedMatch> match =
        *SimulatedMatch::create(game<Shooter>(), save(Shooter::Setup{.ballast = 64}), {});
    const LinkConditions link{60ms, 20ms, 0.1, 0.02, 0.02};
    for (std::uint64_t seed = 0; seed < 2; ++seed) {
        auto drive = [player = SyntheticPlayer(game<Shooter>(), seed)](AnyMatchClient& client) mutable {
            player.drive(client);
        };
        match->add_client({.options = {.max_prediction = seed == 0 ? 1s : 0s}, .link = link, .before_update = drive});
    }
    match->run_for(1min);
    const std::uint64_t warm = allocation_count;
    ASSERT_GT(warm, 0U);

    match->run_for(1h);
    EXPECT_EQ(allocation_count, warm);
    EXPECT_GT(match->client(0).stats().rollbacks, 100'000U);
    EXPECT_GT(match->client(1).confirmed_tick(), 216'000U);
}

}  // namespace
}  // namespace detent::test
