#pragma once

// One source includes this for each vector width. Everything here is static, so the widths never mix at link time.
// Debian's own dispatcher is no substitute: it leaves the upper halves of the registers dirty, which slows later code.

#include "xxh3.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace detent::detail {

static_assert(sizeof(XXH3_state_t) <= 640 && alignof(XXH3_state_t) <= 64);

static constexpr Xxh3 xxh3_kernel{
    [](const void* bytes, std::size_t size) -> std::uint64_t { return XXH3_64bits(bytes, size); },
    [](void* stream) { XXH3_64bits_reset(static_cast<XXH3_state_t*>(stream)); },
    [](void* stream, const void* bytes, std::size_t size) {
        XXH3_64bits_update(static_cast<XXH3_state_t*>(stream), bytes, size);
    },
    [](const void* stream) -> std::uint64_t { return XXH3_64bits_digest(static_cast<const XXH3_state_t*>(stream)); }};

}  // namespace detent::detail
