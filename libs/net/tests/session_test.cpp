#include "session.hpp"
#include "relay.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <deque>
#include <fstream>

namespace detent::net {
namespace {

using test::Bytes;
using Kind = TransportEvent::Kind;

Bytes from_hex(const nlohmann::json& value) {
    const std::string text = value;
    Bytes bytes;
    for (std::size_t i = 0; i < text.size(); i += 2) {
        bytes.push_back(static_cast<std::byte>(std::stoi(text.substr(i, 2), nullptr, 16)));
    }
    return bytes;
}

Key key_from_hex(const nlohmann::json& value) {
    Key key{};
    std::ranges::copy(from_hex(value), key.begin());
    return key;
}

Bytes reliably_sealed(ChannelCipher& cipher, const Bytes& plain) {
    Bytes sealed(plain.size() + ChannelCipher::reliable_overhead);
    cipher.seal_reliable(plain, sealed);
    return sealed;
}

Bytes unreliably_sealed(ChannelCipher& cipher, const Bytes& plain) {
    Bytes sealed(plain.size() + ChannelCipher::unreliable_overhead);
    cipher.seal_unreliable(plain, sealed);
    return sealed;
}

TEST(Noise, MatchesTheCacophonyVector) {
    std::ifstream file(NOISE_VECTORS);
    if (!file) GTEST_SKIP() << "there is no " << NOISE_VECTORS;
    const nlohmann::json known = nlohmann::json::parse(file)["vectors"][0];
    const nlohmann::json& messages = known["messages"];
    ASSERT_EQ(messages.size(), 6);

    std::array sides{Handshake::client(from_hex(known["init_prologue"]), key_from_hex(known["init_remote_static"]),
                                       key_from_hex(known["init_psks"][0]), key_from_hex(known["init_ephemeral"])),
                     Handshake::server(from_hex(known["resp_prologue"]), key_from_hex(known["resp_static"]),
                                       key_from_hex(known["resp_psks"][0]), key_from_hex(known["resp_ephemeral"]))};
    for (std::size_t i = 0; i < 2; ++i) {
        EXPECT_EQ(sides[i].write(from_hex(messages[i]["payload"])), from_hex(messages[i]["ciphertext"]));
        EXPECT_EQ(sides[1 - i].read(from_hex(messages[i]["ciphertext"])), from_hex(messages[i]["payload"]));
    }
    for (const Handshake& side : sides) EXPECT_EQ(side.transcript_hash(), key_from_hex(known["handshake_hash"]));

    std::array ciphers{ChannelCipher(sides[0].split()), ChannelCipher(sides[1].split())};
    for (std::size_t i = 2; i < messages.size(); ++i) {
        const Bytes sealed = reliably_sealed(ciphers[i % 2], from_hex(messages[i]["payload"]));
        EXPECT_EQ(sealed, from_hex(messages[i]["ciphertext"]));
        Bytes plain;
        EXPECT_TRUE(ciphers[1 - i % 2].unseal_reliable(sealed, plain));
        EXPECT_EQ(plain, from_hex(messages[i]["payload"]));
    }
}

TEST(Noise, RefusesAKeyThatMakesTheSecretKnown) { EXPECT_FALSE(Handshake::client({}, Key{}, {}, {}).write({})); }

class Ciphers : public testing::Test {
protected:
    ChannelCipher sender{{.send = Key{std::byte{1}}}};
    ChannelCipher receiver{{.receive = Key{std::byte{1}}}};
    Bytes text{std::byte{7}};
    Bytes plain;
};

TEST_F(Ciphers, TheReliableChannelTakesOnlyTheNextHoweverFarTheOtherHasGone) {
    const Bytes first = reliably_sealed(sender, text);
    const Bytes second = reliably_sealed(sender, text);
    for (int i = 0; i < 2000; ++i) ASSERT_TRUE(receiver.unseal_unreliable(unreliably_sealed(sender, text), plain));
    EXPECT_FALSE(receiver.unseal_reliable(second, plain));
    EXPECT_TRUE(receiver.unseal_reliable(first, plain));
    EXPECT_FALSE(receiver.unseal_reliable(first, plain));
    EXPECT_TRUE(receiver.unseal_reliable(second, plain));
}

TEST_F(Ciphers, TheChannelsShareNoNonce) {
    const Bytes sealed = unreliably_sealed(sender, text);
    EXPECT_FALSE(receiver.unseal_reliable(std::span(sealed).subspan(2), plain));
}

TEST_F(Ciphers, TheUnreliableChannelTakesEachOnceWithinItsWindow) {
    std::vector<Bytes> sealed;
    for (std::size_t i = 0; i <= ReplayWindow::size; ++i) sealed.push_back(unreliably_sealed(sender, text));
    EXPECT_TRUE(receiver.unseal_unreliable(sealed.back(), plain));
    EXPECT_FALSE(receiver.unseal_unreliable(sealed.back(), plain));
    EXPECT_FALSE(receiver.unseal_unreliable(sealed[0], plain));
    EXPECT_TRUE(receiver.unseal_unreliable(sealed[1], plain));
    EXPECT_FALSE(receiver.unseal_unreliable(sealed[1], plain));
}

TEST_F(Ciphers, AChangedByteIsRefusedAndDoesNotMoveTheWindow) {
    const Bytes sealed = unreliably_sealed(sender, text);
    for (std::size_t i = 0; i < sealed.size(); ++i) {
        Bytes changed = sealed;
        changed[i] ^= std::byte{0x40};
        EXPECT_FALSE(receiver.unseal_unreliable(changed, plain)) << i;
        EXPECT_FALSE(receiver.unseal_unreliable(std::span(sealed).first(i), plain)) << i;
    }
    EXPECT_TRUE(receiver.unseal_unreliable(sealed, plain));
}

TEST_F(Ciphers, TheNonceOutgrowsItsSixteenBitsAcrossLongGaps) {
    const Bytes first = unreliably_sealed(sender, text);
    for (int i = 1; i < 140'000; ++i) {
        const Bytes sealed = unreliably_sealed(sender, text);
        if (i % 60'000 > 10) continue;
        ASSERT_TRUE(receiver.unseal_unreliable(sealed, plain)) << i;
    }
    EXPECT_FALSE(receiver.unseal_unreliable(first, plain));
}

struct Recorder final : Session::Output {
    std::span<std::byte> add(Channel /*channel*/, std::size_t size) override { return sent.emplace_back(size); }
    std::deque<Bytes> sent;
};

class Sessions : public testing::Test {
protected:
    std::optional<Kind> give(Session& session, const Bytes& bytes) {
        const std::optional<TransportEvent> event = session.receive(Channel::reliable, bytes, buffer);
        return event ? std::optional(event->kind) : std::nullopt;
    }

    Identity identity = Identity::generate();
    Recorder upward;
    Recorder downward;
    Session client{upward, identity.invite({})};
    Session server{downward, identity};
    Bytes buffer;
};

TEST_F(Sessions, AReplayedHandshakeNeverConnects) {
    EXPECT_EQ(give(server, upward.sent.at(0)), std::nullopt);
    EXPECT_EQ(give(client, downward.sent.at(0)), Kind::connected);
    EXPECT_EQ(give(server, upward.sent.at(1)), Kind::connected);

    Session later(downward, identity);
    EXPECT_EQ(give(later, upward.sent.at(0)), std::nullopt);
    EXPECT_EQ(give(later, upward.sent.at(1)), Kind::disconnected);
    EXPECT_FALSE(later.is_connected());
}

TEST_F(Sessions, AWrongSecretOrKeyGetsNoAnswer) {
    for (Key Identity::* half : {&Identity::secret, &Identity::private_key}) {
        Identity other = identity;
        (other.*half)[5] ^= std::byte{1};
        Session stranger(downward, other);
        EXPECT_EQ(give(stranger, upward.sent.at(0)), Kind::disconnected);
    }
    EXPECT_TRUE(downward.sent.empty());
}

TEST_F(Sessions, AClientBelievesOnlyTheAnswerToItsOwnOpening) {
    give(server, upward.sent.at(0));
    Session other(upward, identity.invite({}));
    EXPECT_EQ(give(other, downward.sent.at(0)), Kind::disconnected);
}

}  // namespace
}  // namespace detent::net
