#include "datagram.hpp"

#include "noise.hpp"
#include "sodium_bytes.hpp"

#include <enet/enet.h>
#include <sodium.h>

#include <algorithm>
#include <cstring>

namespace detent::net {
namespace {

constexpr std::size_t stamp_size = sizeof(std::uint32_t);

/// The command that `bytes` starts with, and its size without any data.
struct EnetCommand {
    ENetProtocol fields{};
    int kind = ENET_PROTOCOL_COMMAND_NONE;
    std::size_t size = 0;
};

std::optional<EnetCommand> read_command(std::span<const std::byte> bytes) {
    if (bytes.empty()) return std::nullopt;
    EnetCommand command;
    command.kind = std::to_integer<int>(bytes[0]) & ENET_PROTOCOL_COMMAND_MASK;
    if (command.kind == ENET_PROTOCOL_COMMAND_NONE || command.kind >= ENET_PROTOCOL_COMMAND_COUNT) return std::nullopt;
    command.size = enet_protocol_command_size(static_cast<enet_uint8>(command.kind));
    if (command.size > bytes.size()) return std::nullopt;
    std::memcpy(&command.fields, bytes.data(), command.size);
    return command;
}

bool is_within_window(std::uint16_t sequence_number, ReliableWindow window) {
    // One from behind is a resend, which has to be acknowledged again.
    return static_cast<std::int16_t>(sequence_number - window.delivered) <= window.size;
}

/// The bytes of data after the command, if it is acceptable.
std::optional<std::size_t> data_size(const EnetCommand& command, ReliableWindow window) {
    const ENetProtocolCommandHeader header = command.fields.header;
    std::size_t size = 0;
    switch (command.kind) {
    case ENET_PROTOCOL_COMMAND_ACKNOWLEDGE:
    case ENET_PROTOCOL_COMMAND_VERIFY_CONNECT:
    case ENET_PROTOCOL_COMMAND_DISCONNECT:
    case ENET_PROTOCOL_COMMAND_PING:
    case ENET_PROTOCOL_COMMAND_BANDWIDTH_LIMIT:
    case ENET_PROTOCOL_COMMAND_THROTTLE_CONFIGURE: return 0;
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
        if (header.channelID != reliable_channel) return std::nullopt;
        if (!is_within_window(ntohs(header.reliableSequenceNumber), window)) return std::nullopt;
        size = ntohs(command.fields.sendReliable.dataLength);
        break;
    case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
        if (header.channelID != unreliable_channel) return std::nullopt;
        size = ntohs(command.fields.sendUnsequenced.dataLength);
        break;
    default: return std::nullopt;
    }
    if (size <= tag_size) return std::nullopt;
    return size;
}

}  // namespace

StampKeys stamp_keys(const Key& server_key, const Key& secret) {
    start_sodium();
    constexpr std::array<unsigned char, crypto_generichash_blake2b_PERSONALBYTES> purpose{"detent stamps"};
    std::array<StampKey, 2> keys{};
    const std::span<std::byte> output = std::as_writable_bytes(std::span(keys));
    crypto_generichash_blake2b_salt_personal(raw(output), output.size(), raw_const(server_key), server_key.size(),
                                             raw_const(secret), secret.size(), nullptr, purpose.data());
    return {keys[0], keys[1]};
}

std::uint32_t stamp(const StampKey& key, std::span<const std::byte> datagram) {
    std::array<std::byte, crypto_shorthash_siphash24_BYTES> mac{};
    crypto_shorthash_siphash24(raw(mac), raw_const(datagram), datagram.size(), raw_const(key));
    // ENet stores it in the machine's byte order too, so the bytes on the wire are the same everywhere.
    std::uint32_t first_bytes = 0;
    std::memcpy(&first_bytes, mac.data(), stamp_size);
    return first_bytes;
}

std::optional<DatagramHeader> read_header(std::span<const std::byte> datagram) {
    if (datagram.size() < sizeof(ENetProtocolHeader) || datagram.size() > max_datagram_size) return std::nullopt;
    const int bits = std::to_integer<int>(datagram[0]) << 8 | std::to_integer<int>(datagram[1]);
    if ((bits & ENET_PROTOCOL_HEADER_FLAG_COMPRESSED) != 0) return std::nullopt;

    DatagramHeader header;
    const bool has_time = (bits & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0;
    header.size = (has_time ? sizeof(ENetProtocolHeader) : offsetof(ENetProtocolHeader, sentTime)) + stamp_size;
    if (datagram.size() <= header.size) return std::nullopt;
    const auto peer = static_cast<std::uint16_t>(bits & ENET_PROTOCOL_MAXIMUM_PEER_ID);
    if (peer != ENET_PROTOCOL_MAXIMUM_PEER_ID) header.peer = peer;
    return header;
}

bool has_stamp(const StampKey& key, std::span<const std::byte> datagram, const DatagramHeader& header,
               std::uint32_t connect_id) {
    std::array<std::byte, max_datagram_size> copy;
    std::ranges::copy(datagram, copy.begin());
    std::byte* place = copy.data() + header.size - stamp_size;
    std::uint32_t claimed = 0;
    std::memcpy(&claimed, place, stamp_size);
    std::memcpy(place, &connect_id, stamp_size);
    return stamp(key, std::span(copy).first(datagram.size())) == claimed;
}

std::optional<int> count_messages(std::span<const std::byte> commands, ReliableWindow window) {
    int messages = 0;
    for (int count = 0; !commands.empty(); ++count) {
        const std::optional<EnetCommand> command = read_command(commands);
        if (!command || count == ENET_PROTOCOL_MAXIMUM_PACKET_COMMANDS) return std::nullopt;
        const std::optional<std::size_t> size = data_size(*command, window);
        if (!size || command->size + *size > commands.size()) return std::nullopt;
        messages += *size > 0 ? 1 : 0;
        commands = commands.subspan(command->size + *size);
    }
    return messages;
}

std::optional<ConnectRequest> read_connect_request(std::span<const std::byte> commands) {
    const std::optional<EnetCommand> command = read_command(commands);
    if (!command || command->kind != ENET_PROTOCOL_COMMAND_CONNECT || command->size != commands.size()) {
        return std::nullopt;
    }
    const ENetProtocolConnect connect = command->fields.connect;
    // With a smaller MTU, ENet would turn unreliable messages into reliable fragments.
    const bool compatible = ntohl(connect.data) == transport_version && ntohl(connect.mtu) == enet_mtu &&
                            ntohl(connect.channelCount) == channel_count;
    return ConnectRequest{connect.connectID, compatible};
}

RefusalDatagram write_refusal(Refusal refusal, std::uint32_t connect_id) {
    // ENet's flag for compression is among the first bits, so this is never taken for one of its datagrams.
    RefusalDatagram datagram{std::byte{0xFF}, std::byte{0xFF}, std::byte{'n'}, std::byte{'o'}};
    std::memcpy(&datagram[4], &connect_id, sizeof connect_id);
    datagram.back() = static_cast<std::byte>(refusal);
    return datagram;
}

std::optional<Refusal> read_refusal(std::span<const std::byte> datagram, std::uint32_t connect_id) {
    if (datagram.empty()) return std::nullopt;
    const auto refusal = static_cast<Refusal>(datagram.back());
    if (refusal > Refusal::busy || !std::ranges::equal(datagram, write_refusal(refusal, connect_id))) {
        return std::nullopt;
    }
    return refusal;
}

}  // namespace detent::net
