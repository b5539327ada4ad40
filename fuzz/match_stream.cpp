// Datagram headers, pieces and acknowledgements, into both ends of a stream.

#include "fuzz.hpp"

#include "libs/match/src/datagrams.hpp"
#include "libs/match/src/stream_receiver.hpp"
#include "libs/match/src/stream_sender.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace detent;
    constexpr std::size_t max_record_size = 100;
    std::span<const std::byte> bytes = fuzz::as_bytes(data, size);
    match::PieceLog log(max_record_size, 2 * match::stream_window);
    match::StreamSender sender;
    match::RecordReceiver receiver(max_record_size);
    while (!bytes.empty() && log.oldest() <= sender.base()) {
        const std::uint8_t action = fuzz::take_byte(bytes);
        match::ByteReader reader(fuzz::take_message(bytes));
        const match::Ack ack =
            action % 2 == 0 ? match::read_client_header(reader).ticks : match::read_server_header(reader).inputs;
        static_cast<void>(sender.acknowledge(ack));
        for (match::PieceReader pieces(reader); const std::optional<match::Piece> piece = pieces.next();) {
            receiver.accept(*piece);
        }
        while (action % 4 < 2 && receiver.ready()) {
            DETENT_ASSERT(receiver.take().size() <= max_record_size, "a record has a limit");
        }

        match::ByteWriter reply;
        match::write_ack(reply, receiver.ack());
        sender.begin_round(log);
        sender.fill(log, reply);
        for (int i = 0; i < action / 4; ++i) log.append(std::array{std::byte{action}});
    }
    return 0;
}
