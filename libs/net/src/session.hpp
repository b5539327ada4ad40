#pragma once

#include "channel_cipher.hpp"

#include <detent/identity.hpp>
#include <detent/transport.hpp>

namespace detent::net {

inline constexpr std::string_view noise_prologue = "detent 1";

/// The secure conversation with one peer: the handshake, and then sealed frames. It knows no socket and no time.
class Session {
public:
    /// Where a session's bytes go.
    class Output {
    public:
        virtual ~Output() = default;
        /// Room for one message, to be filled at once.
        [[nodiscard]] virtual std::span<std::byte> add(Channel channel, std::size_t size) = 0;
    };

    /// A client's, which sends its opening at once.
    Session(Output& output, const Invite& invite);
    /// A server's.
    Session(Output& output, const Identity& identity);

    /// What the bytes amount to, if anything. The event has no peer, and its payload lives in `buffer`.
    /// After a `disconnected` event the session is of no further use.
    [[nodiscard]] std::optional<TransportEvent> receive(Channel channel, std::span<const std::byte> bytes,
                                                        std::vector<std::byte>& buffer);

    /// These two need the `connected` event to have been given.
    void send(Channel channel, std::span<const std::byte> payload);
    void send_farewell(Reason reason);

    [[nodiscard]] bool is_connected() const { return connected_; }

private:
    /// The first byte of each reliable message.
    enum class Frame : std::uint8_t { ready, message, farewell };

    [[nodiscard]] std::optional<TransportEvent> continue_handshake(std::span<const std::byte> message);
    [[nodiscard]] TransportEvent read_frame(std::span<const std::byte> frame);
    [[nodiscard]] bool write_handshake();
    void send_frame(Frame kind, std::span<const std::byte> body);

    Output& output_;
    bool is_client_;
    std::optional<Handshake> handshake_;
    std::optional<ChannelCipher> cipher_;
    bool connected_ = false;
};

}  // namespace detent::net
