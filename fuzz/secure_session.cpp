// The handshake and the frames, from a stranger and from a peer that holds the keys.

#include "fuzz.hpp"
#include "libs/net/src/session.hpp"
#include "libs/net/src/sodium_bytes.hpp"

using namespace detent;

namespace {

struct LastMessage final : net::Session::Output {
    std::span<std::byte> add(Channel /*channel*/, std::size_t size) override {
        bytes.resize(size);
        return bytes;
    }
    fuzz::Bytes bytes;
};

fuzz::Bytes sealed_for(Channel channel, net::ChannelCipher& cipher, std::span<const std::byte> plain) {
    const bool reliable = channel == Channel::reliable;
    using Cipher = net::ChannelCipher;
    fuzz::Bytes sealed(plain.size() + (reliable ? Cipher::reliable_overhead : Cipher::unreliable_overhead));
    if (reliable) {
        cipher.seal_reliable(plain, sealed);
    } else {
        cipher.seal_unreliable(plain, sealed);
    }
    return sealed;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const Identity identity = Identity::generate();
    static const Invite invite = identity.invite({});
    std::span<const std::byte> rest = fuzz::as_bytes(data, size);
    LastMessage answer;
    fuzz::Bytes buffer;
    net::Session server(answer, identity);

    if (fuzz::take_byte(rest) == 0) {
        const auto event = server.receive(Channel::reliable, rest, buffer);
        DETENT_ASSERT(event && event->kind == TransportEvent::Kind::disconnected, "a stranger's opening was answered");
        return 0;
    }

    auto client = net::Handshake::client(net::bytes_of(net::noise_prologue), invite.server_key, invite.secret, Key{});
    DETENT_ASSERT(!server.receive(Channel::reliable, *client.write({}), buffer), "an opening alone gave an event");
    DETENT_ASSERT(client.read(answer.bytes), "the handshake failed");
    net::ChannelCipher cipher(client.split());

    while (!rest.empty()) {
        const std::uint8_t choice = fuzz::take_byte(rest);
        const Channel channel = (choice & 1) != 0 ? Channel::reliable : Channel::unreliable;
        const bool genuine = (choice & 2) != 0;
        const std::span<const std::byte> message = fuzz::take_message(rest);
        const auto event = genuine ? server.receive(channel, sealed_for(channel, cipher, message), buffer)
                                   : server.receive(channel, message, buffer);
        if (!event) continue;
        if (event->kind == TransportEvent::Kind::disconnected) break;
        DETENT_ASSERT(genuine && server.is_connected(), "a forged or early message got through");
        DETENT_ASSERT(event->kind == TransportEvent::Kind::connected || !event->payload.empty(), "an empty message");
    }
    return 0;
}
