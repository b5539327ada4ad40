// detent::load, on a value with every kind of field.

#include "fuzz.hpp"
#include "libs/sim/tests/test_values.hpp"

#include <detent/value.hpp>

#include <algorithm>

using namespace detent;
using namespace detent::test;

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    Rng rng(1);
    fuzz::add_seeds(*argc, *argv,
                    {save(Everything{}), save(random_everything(rng, 2)), save(random_everything(rng, 9))});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const Schema schema = schema_of<Everything>();
    const std::span<const std::byte> bytes = fuzz::as_bytes(data, size);
    const bool viewable = static_cast<bool>(Value::view(schema, bytes));
    Result<Everything> value = load<Everything>(bytes);
    if (!value) return 0;

    DETENT_ASSERT(viewable, "the schema refuses what load accepts");
    DETENT_ASSERT(std::ranges::equal(save(*value), bytes), "a value has two byte forms");
    DETENT_ASSERT(hash(*value) == hash_bytes(bytes), "the hash is not that of the bytes");
    return 0;
}
