#include "session.hpp"

#include "sodium_bytes.hpp"

#include <algorithm>

namespace detent::net {
namespace {

Key ephemeral_key() {
    Key key{};
    fill_random(key);
    return key;
}

TransportEvent session_ended(Reason reason) { return {.kind = TransportEvent::Kind::disconnected, .reason = reason}; }

}  // namespace

Session::Session(Output& output, const Invite& invite)
    : output_(output),
      is_client_(true),
      handshake_(Handshake::client(bytes_of(noise_prologue), invite.server_key, invite.secret, ephemeral_key())) {
    if (!write_handshake()) handshake_.reset();
}

Session::Session(Output& output, const Identity& identity)
    : output_(output),
      is_client_(false),
      handshake_(Handshake::server(bytes_of(noise_prologue), identity.private_key, identity.secret, ephemeral_key())) {}

std::optional<TransportEvent> Session::receive(Channel channel, std::span<const std::byte> bytes,
                                               std::vector<std::byte>& buffer) {
    if (channel == Channel::unreliable) {
        if (!connected_ || !cipher_->unseal_unreliable(bytes, buffer)) return std::nullopt;
        if (buffer.empty() || buffer.size() > max_payload) return session_ended(Reason::bad_message);
        return TransportEvent{.channel = channel, .payload = buffer};
    }
    if (!cipher_) return continue_handshake(bytes);
    // ENet will not deliver this one again, so the stream cannot go on. Nothing shows that the peer is at fault.
    if (!cipher_->unseal_reliable(bytes, buffer)) return session_ended(Reason::lost);
    return read_frame(buffer);
}

std::optional<TransportEvent> Session::continue_handshake(std::span<const std::byte> message) {
    if (!handshake_ || !handshake_->read(message) || (!is_client_ && !write_handshake())) {
        return session_ended(Reason::wrong_invite);
    }
    cipher_.emplace(handshake_->split());
    handshake_.reset();
    // An opening can be replayed, so the server waits for a frame under keys that depend on its own fresh answer.
    if (!is_client_) return std::nullopt;
    send_frame(Frame::ready, {});
    connected_ = true;
    return TransportEvent{.kind = TransportEvent::Kind::connected};
}

TransportEvent Session::read_frame(std::span<const std::byte> frame) {
    if (frame.empty()) return session_ended(Reason::bad_message);
    const auto kind = static_cast<Frame>(frame.front());
    const std::span<const std::byte> body = frame.subspan(1);
    if (kind == Frame::ready && !connected_ && body.empty()) {
        connected_ = true;
        return {.kind = TransportEvent::Kind::connected};
    }
    if (kind == Frame::message && connected_ && !body.empty() && body.size() <= max_payload) return {.payload = body};
    if (kind == Frame::farewell && body.size() == 1) {
        const auto reason = static_cast<Reason>(body.front());
        return session_ended(reason <= last_reason ? reason : Reason::lost);
    }
    return session_ended(Reason::bad_message);
}

void Session::send(Channel channel, std::span<const std::byte> payload) {
    DETENT_ASSERT(!payload.empty() && payload.size() <= max_payload, "a message has from 1 to max_payload bytes");
    if (channel == Channel::reliable) {
        send_frame(Frame::message, payload);
    } else {
        cipher_->seal_unreliable(payload, output_.add(channel, payload.size() + ChannelCipher::unreliable_overhead));
    }
}

void Session::send_farewell(Reason reason) { send_frame(Frame::farewell, std::array{static_cast<std::byte>(reason)}); }

bool Session::write_handshake() {
    const std::optional<Handshake::Bytes> message = handshake_->write({});
    if (message) std::ranges::copy(*message, output_.add(Channel::reliable, message->size()).begin());
    return message.has_value();
}

void Session::send_frame(Frame kind, std::span<const std::byte> body) {
    std::array<std::byte, 1 + max_payload> frame;
    frame.front() = static_cast<std::byte>(kind);
    std::ranges::copy(body, frame.begin() + 1);
    const std::size_t size = 1 + body.size();
    cipher_->seal_reliable(std::span(frame).first(size),
                           output_.add(Channel::reliable, size + ChannelCipher::reliable_overhead));
}

}  // namespace detent::net
