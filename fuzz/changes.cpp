// Two untrusted values, each with an untrusted schema, walked whole and compared.

#include "fuzz.hpp"
#include "libs/sim/tests/test_values.hpp"
#include "walk_value.hpp"

using namespace detent;

namespace {

using Described = std::pair<Schema, fuzz::Bytes>;

template <class T>
Described described(const T& value) {
    return {schema_of<T>(), save(value)};
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    Rng rng(1);
    const Described small = described(test::random_padded(rng));
    const Described large = described(test::random_everything(rng, 2));
    const Described hollow = described(std::vector<std::array<std::array<std::array<float, 0>, 3>, 3>>(3));
    fuzz::add_seeds(*argc, *argv,
                    {save(std::pair(small, described(test::random_padded(rng)))), save(std::pair(hollow, small)),
                     save(std::pair(large, described(test::random_everything(rng, 2))))});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto both = load<std::pair<Described, Described>>(fuzz::as_bytes(data, size));
    if (!both) return 0;
    const Result<Value> left = Value::view(both->first.first, both->first.second);
    if (!left) return 0;
    fuzz::walk_whole(*left);
    DETENT_ASSERT(field_changes(*left, *left).empty(), "a value differs from itself");
    for (const Schema* schema : {&both->first.first, &both->second.first}) {
        const Result<Value> right = Value::view(*schema, both->second.second);
        if (!right) continue;
        const bool differ = !field_changes(*left, *right, ChangeLimits::none()).empty();
        DETENT_ASSERT(differ == !field_changes(*left, *right, {1, 1}).empty(), "a limit hid every change");
        if (*schema == left->schema())
            DETENT_ASSERT(differ == !diff(*left, *right, 1).empty(), "the two comparisons disagree");
    }
    return 0;
}
