#pragma once

#include "cpu.hpp"

#include <cstddef>
#include <cstdint>

namespace detent::detail {

/// XXH3-64 as compiled for one vector width. `stream` is 640 bytes, aligned to 64.
struct Xxh3 {
    std::uint64_t (*whole)(const void* bytes, std::size_t size);
    void (*begin)(void* stream);
    void (*add)(void* stream, const void* bytes, std::size_t size);
    std::uint64_t (*finish)(const void* stream);
};

extern const Xxh3 xxh3_baseline;
extern const Xxh3 xxh3_avx2;
extern const Xxh3 xxh3_avx512;

/// The CPU must support the width.
const Xxh3& xxh3_for(VectorWidth width);

}  // namespace detent::detail
