#include "datagrams.hpp"

#include "input_record.hpp"

namespace detent::match {

static_assert(max_input_record_size(max_input_size) <= max_piece_size);
// Four numbers, an ack's size and mask, and a piece's own header.
static_assert(4 * 7 + 1 + stream_window / 8 + 9 + max_piece_size <= max_payload);

void write_header(ByteWriter& writer, const ClientHeader& header) {
    writer.byte(header.round);
    writer.number(header.stamp);
    writer.number(header.snapshots);
    write_ack(writer, header.ticks);
}

ClientHeader read_client_header(ByteReader& reader) {
    ClientHeader header;
    header.round = reader.byte();
    header.stamp = reader.number();
    header.snapshots = reader.number();
    read_ack(reader, header.ticks);
    return header;
}

void write_header(ByteWriter& writer, const ServerHeader& header) {
    writer.number(header.tick);
    writer.number(header.dropped);
    // Zero is none, odd is early and even is late.
    const std::int64_t slack = std::clamp(header.slack.value_or(0), -max_counter / 4, max_counter / 4);
    writer.number(!header.slack ? 0 : slack >= 0 ? 2 * slack + 1 : -2 * slack);
    write_ack(writer, header.inputs);
}

ServerHeader read_server_header(ByteReader& reader) {
    ServerHeader header;
    header.tick = reader.number();
    header.dropped = reader.number();
    if (const std::int64_t slack = reader.number(); slack != 0) header.slack = slack % 2 == 1 ? slack / 2 : -slack / 2;
    read_ack(reader, header.inputs);
    return header;
}

}  // namespace detent::match
