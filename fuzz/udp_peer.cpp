// Any ENet commands, rightly stamped, sent over loopback into both ends of a live connection.

#include "fuzz.hpp"
#include "libs/net/tests/forgery.hpp"

#include <detent/udp_transport.hpp>

using namespace detent;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const Identity identity = Identity::generate();
    static const Invite keys_only = identity.invite({});
    static const net::StampKeys keys = net::stamp_keys(keys_only.server_key, keys_only.secret);

    const auto server = *listen_udp({"127.0.0.1", 0}, identity, {.max_connections = 2});
    test::Relay relay({{"127.0.0.1", server->port()}, keys_only.server_key, keys_only.secret});
    const auto client = *connect_udp(relay.invite());
    std::optional<PeerId> guest;
    const auto exchange = [&] {
        for (Transport* end : {client.get(), server.get()}) {
            while (const std::optional<TransportEvent> event = end->poll({})) {
                DETENT_ASSERT(event->kind != TransportEvent::Kind::message || end == client.get(), "a forged message");
                if (end == server.get()) guest = event->peer;
            }
            relay.pump();
        }
    };
    for (int round = 0; round < 10 && !guest; ++round) exchange();
    if (!guest) return 0;

    const std::uint32_t connect_id = test::connect_id_of(relay.from_client.front());
    for (std::span<const std::byte> rest = fuzz::as_bytes(data, size); !rest.empty();) {
        const std::uint8_t choice = fuzz::take_byte(rest);
        const bool upward = (choice & 1) != 0;
        fuzz::Bytes datagram(8);
        datagram[0] = (upward ? relay.from_client : relay.from_server).back()[0] | std::byte{0x80};
        for (const std::byte byte : fuzz::take_message(rest)) datagram.push_back(byte);
        if (datagram.size() == 8) continue;
        if (upward) {
            relay.send_to_server(test::stamped(datagram, keys.to_server, connect_id));
        } else {
            relay.send_to_client(test::stamped(datagram, keys.to_client, connect_id));
        }
        if ((choice & 2) != 0) server->send(*guest, Channel::reliable, fuzz::Bytes(max_payload));
        if ((choice & 4) != 0) server->disconnect(*guest, Reason::stopped);
        if ((choice & 8) != 0) exchange();
    }
    exchange();
    return 0;
}
