#include "checker.hpp"

#include "../../src/vetted/float_mode.hpp"
#include "../test_values.hpp"

namespace detent::known_answers {
namespace {

std::uint64_t digest_of_draws() {
    Rng rng(1, 2);
    std::vector<std::uint64_t> draws;
    std::array deck{1, 2, 3, 4, 5, 6, 7, 8, 9};
    for (std::size_t bound = 1; bound < 500; ++bound) {
        draws.push_back(rng.below(bound));
        draws.push_back(rng.below(std::uint64_t{bound} << 40));
        draws.push_back(hash(rng.between(-3.0F, 1e6F)));
        draws.push_back(rng.pick_weighted(std::array{0.1F, 0.7F, 0.2F}));
        draws.push_back(rng.fork().next());
        rng.shuffle(deck);
        draws.push_back(hash(deck));
    }
    return hash(draws);
}

std::uint64_t digest_of_sorted_ties() {
    Rng rng(3);
    std::vector<std::uint32_t> values(10000);
    for (std::uint32_t& value : values) value = rng.next();
    stable_sort(values, [](std::uint32_t a, std::uint32_t b) { return a % 7 < b % 7; });
    return hash(values);
}

[[gnu::noinline]] std::uint64_t digest_of_mode_dependent_arithmetic() {
    const volatile float tiny = 1e-38F;
    const volatile float three = 3;
    const volatile std::int64_t odd = (std::int64_t{1} << 60) + 1;
    return hash(std::array{tiny / three, -1 / three, 1 / three, static_cast<float>(odd)});
}

void check_float_mode(Checker& checker) {
    const std::uint64_t recorded = 0xb2487458e41aced3;
    checker.expect("default float mode", digest_of_mode_dependent_arithmetic(), recorded);
#if defined(FE_UPWARD)
    std::fesetround(FE_UPWARD);
    checker.expect("rounding up gives another result", digest_of_mode_dependent_arithmetic() != recorded ? 1 : 0, 1);
    {
        const detail::DefaultFloatMode mode;
        checker.expect("guarded float mode", digest_of_mode_dependent_arithmetic(), recorded);
    }
    checker.expect("restored float mode", std::fegetround() == FE_UPWARD ? 1 : 0, 1);
    std::fesetround(FE_TONEAREST);
#endif
}

}  // namespace

void check_core(Checker& checker) {
    // The first two are from the reference implementations: pcg32(42, 54), and XXH3-64 of no bytes.
    checker.expect("pcg32", Rng(42, 54).next64(), 0xa15c02b77b47f409);
    checker.expect("xxh3", hash_bytes({}), 0x2d06800538d394c2);
    checker.expect("draws", digest_of_draws(), 0xe01215626ab5b90b);
    checker.expect("stable_sort", digest_of_sorted_ties(), 0x7f6a56a3b9a76782);
    checker.expect("schema", hash(schema_of<test::Everything>()), 0x41c3c418f41b24b2);

    Rng rng(4);
    const test::Everything value = test::random_everything(rng, 5000);
    const std::uint64_t recorded = 0xf100d25ca451885e;
    checker.expect("hash", hash(value), recorded);
    checker.expect("save", hash_bytes(save(value)), recorded);
    checker.expect("load", hash(*load<test::Everything>(save(value))), recorded);
    check_float_mode(checker);
}

}  // namespace detent::known_answers
