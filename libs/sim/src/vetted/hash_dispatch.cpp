#include "xxh3.hpp"

#include <detent/hash.hpp>

namespace detent {
namespace {

const detail::Xxh3& best_xxh3() { return detail::xxh3_for(detail::best_vector_width()); }

}  // namespace

const detail::Xxh3& detail::xxh3_for([[maybe_unused]] VectorWidth width) {
#if defined(DETENT_X86_DISPATCH)
    if (width == VectorWidth::avx512) return xxh3_avx512;
    if (width == VectorWidth::avx2) return xxh3_avx2;
#endif
    return xxh3_baseline;
}

std::uint64_t hash_bytes(std::span<const std::byte> bytes) { return best_xxh3().whole(bytes.data(), bytes.size()); }

void detail::HashSink::consume(std::span<const std::byte> bytes) {
    const Xxh3& xxh3 = best_xxh3();
    if (!std::exchange(streaming_, true)) xxh3.begin(stream_.data());
    xxh3.add(stream_.data(), bytes.data(), bytes.size());
}

std::uint64_t detail::HashSink::finish() {
    if (!streaming_) return hash_bytes(pending());
    flush();
    return best_xxh3().finish(stream_.data());
}

}  // namespace detent
