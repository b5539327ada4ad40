// A download's packed bytes. The input is the announced size, in units of 1 KiB, and then the chunks.

#include "fuzz.hpp"

#include "libs/match/src/packed_bytes.hpp"

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    using namespace detent;
    std::int64_t budget = INT64_MAX;
    match::PackedBytes packed{fuzz::Bytes(200 * 1024, std::byte{7})};
    const match::Bytes whole = packed.read(0, 255, budget);
    fuzz::Bytes seed{std::byte{200}, static_cast<std::byte>(whole.size())};
    seed.insert(seed.end(), whole.begin(), whole.end());
    fuzz::add_seeds(*argc, *argv, {seed});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace detent;
    std::span<const std::byte> bytes = fuzz::as_bytes(data, size);
    const std::size_t announced = fuzz::take_byte(bytes) * std::size_t{1024};
    match::Unpacker unpacker(announced);
    while (!bytes.empty() && unpacker.add(fuzz::take_message(bytes))) continue;
    DETENT_ASSERT(unpacker.progress() >= 0 && unpacker.progress() <= 1, "progress stays in range");
    DETENT_ASSERT(std::move(unpacker).take().size() <= announced, "it holds no more than was announced");
    return 0;
}
