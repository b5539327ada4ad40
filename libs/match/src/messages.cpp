#include "messages.hpp"

#include <detent/save.hpp>

#include <algorithm>

namespace detent::match {
namespace {

template <class Variant>
std::vector<std::byte> encode_variant(const Variant& message) {
    std::vector<std::byte> bytes = std::visit([](const auto& body) { return save(body); }, message);
    bytes.insert(bytes.begin(), static_cast<std::byte>(message.index()));
    return bytes;
}

template <class Variant, std::size_t Index = 0>
Result<Variant> decode_variant(Bytes bytes) {
    if constexpr (Index == std::variant_size_v<Variant>) {
        return Error{"a message of no known kind"};
    } else {
        if (bytes.empty() || bytes[0] != std::byte{Index}) return decode_variant<Variant, Index + 1>(bytes);
        Variant message(std::in_place_index<Index>);
        if (const Status loaded = load_into(std::get<Index>(message), bytes.subspan(1)); !loaded) {
            return Error{"a malformed message: " + loaded.error().message};
        }
        return message;
    }
}

}  // namespace

Chunk Chunk::of(Bytes bytes) {
    Chunk chunk;
    const bool fits = chunk.bytes.resize(bytes.size());
    DETENT_ASSERT(fits, "too many bytes for a chunk");
    std::ranges::copy(bytes, chunk.bytes.begin());
    return chunk;
}

std::vector<std::byte> encode(const ClientMessage& message) { return encode_variant(message); }

std::vector<std::byte> encode(const ServerMessage& message) { return encode_variant(message); }

Result<ClientMessage> decode_client_message(Bytes bytes) {
    if (bytes.size() >= 2 && bytes[0] == std::byte{0} && bytes[1] != std::byte{protocol_version}) {
        Hello hello;
        hello.protocol = std::to_integer<std::uint8_t>(bytes[1]);
        return ClientMessage(hello);
    }
    return decode_variant<ClientMessage>(bytes);
}

Result<ServerMessage> decode_server_message(Bytes bytes) { return decode_variant<ServerMessage>(bytes); }

}  // namespace detent::match
