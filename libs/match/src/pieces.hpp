#pragma once

// Ticks and inputs each travel as a stream of numbered pieces. A record is one piece, or several if it is large.

#include "bytes.hpp"

namespace detent::match {

/// Leaves room in a datagram for the largest header.
inline constexpr std::size_t max_piece_size = 1032;
inline constexpr std::size_t max_pieces_per_datagram = 64;

/// How far a sender may run past the first piece that its receiver still holds or lacks.
inline constexpr std::int64_t stream_window = 512;

struct Piece {
    std::int64_t number = 0;
    bool ends_record = true;
    Bytes bytes;
};

/// The receiver is done with every piece before `base`, and also has those marked in `mask`, which starts there.
struct Ack {
    std::int64_t base = 0;
    std::size_t mask_size = 0;
    std::array<std::byte, stream_window / 8> mask{};

    [[nodiscard]] bool marks(std::size_t offset) const {
        return (mask[offset / 8] >> offset % 8 & std::byte{1}) != std::byte{};
    }
};

void write_ack(ByteWriter& writer, const Ack& ack);
void read_ack(ByteReader& reader, Ack& ack);

/// Appends pieces, in rising order, to a datagram's header.
class PieceWriter {
public:
    explicit PieceWriter(ByteWriter& writer) : writer_(writer) {}

    /// False if it does not fit.
    [[nodiscard]] bool add(const Piece& piece);

private:
    ByteWriter& writer_;
    std::int64_t expected_ = 0;
    std::size_t count_ = 0;
};

/// Reads the pieces that follow a header.
class PieceReader {
public:
    explicit PieceReader(ByteReader& reader) : reader_(reader) {}

    /// Empty at the end, or after failing the ByteReader.
    [[nodiscard]] std::optional<Piece> next();

private:
    ByteReader& reader_;
    std::int64_t expected_ = 0;
    std::size_t count_ = 0;
};

/// Copies of pieces, by number. A newer one takes the slot of a much older one.
class PieceRing {
public:
    PieceRing(std::size_t max_record_size, std::int64_t least_count);

    [[nodiscard]] std::size_t piece_size() const { return piece_size_; }
    [[nodiscard]] std::int64_t count() const { return static_cast<std::int64_t>(index_.size()); }

    /// It must be no larger than piece_size().
    void put(const Piece& piece);
    [[nodiscard]] Piece at(std::int64_t number) const;

private:
    struct Slot {
        std::uint16_t size = 0;
        bool ends_record = false;
    };

    std::size_t piece_size_;
    RingIndex index_;
    std::vector<Slot> slots_;
    std::vector<std::byte> bytes_;
};

/// The latest records of a stream, cut into pieces.
class PieceLog {
public:
    PieceLog(std::size_t max_record_size, std::int64_t least_count) : ring_(max_record_size, least_count) {}

    void append(Bytes record);

    [[nodiscard]] std::int64_t oldest() const { return std::max<std::int64_t>(end_ - ring_.count(), 0); }
    [[nodiscard]] std::int64_t end() const { return end_; }
    [[nodiscard]] Piece at(std::int64_t number) const { return ring_.at(number); }

private:
    PieceRing ring_;
    std::int64_t end_ = 0;
};

}  // namespace detent::match
