#include "pieces.hpp"

namespace detent::match {
namespace {

// A piece starts with a number that holds its size and these flags. If it skips some, a second says how many.
constexpr std::int64_t ends_record_flag = 1;
constexpr std::int64_t skips_flag = 2;
constexpr int piece_flag_bits = 2;
constexpr std::size_t max_piece_header = 2 + 7;

}  // namespace

void write_ack(ByteWriter& writer, const Ack& ack) {
    writer.number(ack.base);
    writer.byte(ack.mask_size);
    writer.bytes(std::span(ack.mask).first(ack.mask_size));
}

void read_ack(ByteReader& reader, Ack& ack) {
    ack.base = reader.number();
    const std::size_t size = reader.byte();
    if (size > ack.mask.size()) reader.fail();
    const Bytes mask = reader.bytes(size);
    ack.mask_size = mask.size();
    std::ranges::copy(mask, ack.mask.begin());
}

bool PieceWriter::add(const Piece& piece) {
    if (count_ == max_pieces_per_datagram || max_piece_header + piece.bytes.size() > writer_.room()) return false;
    const std::int64_t skipped = piece.number - expected_;
    writer_.number(static_cast<std::int64_t>(piece.bytes.size()) << piece_flag_bits | (skipped != 0 ? skips_flag : 0) |
                   (piece.ends_record ? ends_record_flag : 0));
    if (skipped != 0) writer_.number(skipped);
    writer_.bytes(piece.bytes);
    expected_ = piece.number + 1;
    ++count_;
    return true;
}

std::optional<Piece> PieceReader::next() {
    if (reader_.at_end()) return std::nullopt;
    const std::int64_t header = reader_.number();
    const std::int64_t size = header >> piece_flag_bits;
    if ((header & skips_flag) != 0) expected_ += reader_.number();
    if (++count_ > max_pieces_per_datagram || size == 0 || size > std::int64_t{max_piece_size}) reader_.fail();
    const Bytes bytes = reader_.bytes(static_cast<std::size_t>(size));
    if (!reader_.ok()) return std::nullopt;
    return Piece{expected_++, (header & ends_record_flag) != 0, bytes};
}

PieceRing::PieceRing(std::size_t max_record_size, std::int64_t least_count)
    : piece_size_(std::min(max_record_size, max_piece_size)),
      index_(least_count),
      slots_(index_.size()),
      bytes_(index_.size() * piece_size_) {}

void PieceRing::put(const Piece& piece) {
    DETENT_ASSERT(piece.bytes.size() <= piece_size_, "this piece is larger than its slot");
    const std::size_t slot = index_(piece.number);
    slots_[slot] = {static_cast<std::uint16_t>(piece.bytes.size()), piece.ends_record};
    std::ranges::copy(piece.bytes, slice(bytes_, slot, piece_size_).begin());
}

Piece PieceRing::at(std::int64_t number) const {
    const std::size_t slot = index_(number);
    return {number, slots_[slot].ends_record, slice(bytes_, slot, piece_size_).first(slots_[slot].size)};
}

void PieceLog::append(Bytes record) {
    while (!record.empty()) {
        const std::size_t size = std::min(record.size(), ring_.piece_size());
        ring_.put({end_++, size == record.size(), record.first(size)});
        record = record.subspan(size);
    }
}

}  // namespace detent::match
