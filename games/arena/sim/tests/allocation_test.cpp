// A program of its own, since it replaces the allocator.

#include "match.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

namespace {
std::uint64_t allocations = 0;
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(size + 1);
}
void* operator new(std::size_t size) { return operator new(size, std::nothrow); }
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }

namespace arena::testing {

TEST(Step, NeverAllocates) {
    const std::uint64_t at_first = allocations;
    Match match(Arena::golden_setup());
    match.listening = false;
    const std::uint64_t before = allocations;
    ASSERT_GT(before, at_first) << "allocations are not being counted";
    match.run(2000);
    EXPECT_EQ(allocations, before);
}

}  // namespace arena::testing
