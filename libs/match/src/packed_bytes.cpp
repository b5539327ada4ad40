#include "packed_bytes.hpp"

#include <detent/assert.hpp>

#include <zstd.h>

#include <algorithm>
#include <array>

namespace detent::match {
namespace {

constexpr int part_size_log = 17;
constexpr std::size_t part_size = std::size_t{1} << part_size_log;

}  // namespace

Bytes PackedBytes::read(std::size_t offset, std::size_t count, std::int64_t& budget) {
    for (; done_ < size_ && packed_.size() < offset + count; budget -= std::int64_t{part_size}) {
        if (budget <= 0) return {};
        pack_next_part();
    }
    return Bytes(packed_).subspan(offset, std::min(count, packed_.size() - offset));
}

void PackedBytes::pack_next_part() {
    const std::size_t size = std::min(part_size, size_ - done_);
    const std::size_t start = packed_.size();
    packed_.resize(start + ZSTD_compressBound(size));
    const std::size_t stored = ZSTD_compress(&packed_[start], packed_.size() - start, &plain_[done_], size, 1);
    DETENT_ASSERT(ZSTD_isError(stored) == 0, "out of memory");
    packed_.resize(start + stored);
    done_ += size;
    if (done_ == size_) plain_ = std::vector<std::byte>();
}

Unpacker::Unpacker(std::size_t size) : size_(size), zstd_(ZSTD_createDCtx(), ZSTD_freeDCtx) {
    DETENT_ASSERT(zstd_, "out of memory");
    // Otherwise a frame's header could ask for 128 MiB.
    ZSTD_DCtx_setParameter(zstd_.get(), ZSTD_d_windowLogMax, part_size_log);
}

Status Unpacker::add(Bytes packed) {
    std::array<std::byte, 16 * 1024> buffer;
    ZSTD_inBuffer in{packed.data(), packed.size(), 0};
    for (bool more = !packed.empty(); more;) {
        ZSTD_outBuffer out{buffer.data(), buffer.size(), 0};
        const std::size_t left_of_frame = ZSTD_decompressStream(zstd_.get(), &out, &in);
        if (ZSTD_isError(left_of_frame) != 0) return Error{"a download that does not decompress"};
        if (out.pos > size_ - bytes_.size()) return Error{"more data than it announced"};
        bytes_.insert(bytes_.end(), buffer.data(), buffer.data() + out.pos);
        more = in.pos < in.size || (out.pos == out.size && left_of_frame > 0);
    }
    return {};
}

float Unpacker::progress() const {
    return complete() ? 1 : static_cast<float>(bytes_.size()) / static_cast<float>(size_);
}

}  // namespace detent::match
