#include "endpoint.hpp"
#include "forgery.hpp"

namespace detent::test {
namespace {

using namespace std::chrono_literals;
using UdpGuards = UdpFixture;

Bytes bytes_from(std::initializer_list<int> values, std::size_t padding = 0) {
    Bytes bytes;
    for (const int value : values) bytes.push_back(static_cast<std::byte>(value));
    bytes.resize(bytes.size() + padding);
    return bytes;
}

TEST_F(UdpGuards, EitherHalfOfAWrongInviteIsRefusedAndTakesNoSlot) {
    listen({.max_connections = 1});
    for (Key Invite::* half : {&Invite::secret, &Invite::server_key}) {
        Invite wrong = invite;
        (wrong.*half)[5] ^= std::byte{1};
        EXPECT_EQ(ending_of(dial(wrong)), Reason::wrong_invite);
    }
    EXPECT_GE(server.transport->totals().wrong_invites, 2);
    EXPECT_EQ(server.transport->totals().failed_handshakes, 0);
    join(invite);
}

TEST_F(UdpGuards, AFullServerSaysSo) {
    listen({.max_connections = 1});
    join(invite);
    EXPECT_EQ(ending_of(dial(invite)), Reason::full);
}

TEST_F(UdpGuards, OneAddressGetsOnlyItsShare) {
    listen({.max_per_address = 2});
    join(invite);
    join(invite);
    const Endpoint& third = dial(invite);
    EXPECT_EQ(ending_of(third), Reason::full);
    EXPECT_THAT(third.detail, testing::HasSubstr("this address"));
}

TEST_F(UdpGuards, AStalledHandshakeHoldsItsPlaceOnlyForAWhile) {
    listen({.max_pending = 1, .timeouts = {.handshake = 1s}});
    Endpoint stalled{*connect_udp(invite)};
    stalled.pump();
    join(invite, {.first_answer = 1min, .handshake = 1min});
    EXPECT_GE(server.transport->totals().turned_away, 1);
    EXPECT_GE(server.transport->totals().failed_handshakes, 1);
}

TEST_F(UdpGuards, HandshakesOverTheRateMustTryAgain) {
    listen({.max_pending = 1, .handshakes_per_second = 1});
    const Time start = real_time();
    join(invite);
    join(invite);
    EXPECT_GE(real_time() - start, 1s);
}

TEST_F(UdpGuards, AClientThatIsAlwaysTurnedAwayIsToldThatTheServerIsBusy) {
    listen({.max_pending = 1, .timeouts = {.handshake = 1min}});
    Endpoint stalled{*connect_udp(invite)};
    stalled.pump();
    const Endpoint& client = dial(invite, {.handshake = 200ms});
    EXPECT_EQ(ending_of(client), Reason::full);
    EXPECT_THAT(client.detail, testing::HasSubstr("busy"));
}

TEST_F(UdpGuards, AnotherTransportVersionIsToldSo) {
    listen();
    join(relay->invite());
    Bytes request = relay->from_client.front();
    request.back() ^= std::byte{2};
    request[request.size() - 5] ^= std::byte{2};
    const LoopbackSocket other;
    other.send(invite.address.port, stamped(request, net::stamp_keys(invite.server_key, invite.secret).to_server, 0));

    std::optional<LoopbackSocket::Received> answer;
    ASSERT_TRUE(until([&] { return (answer = other.receive()).has_value(); }));
    EXPECT_EQ(net::read_refusal(answer->bytes, connect_id_of(request)), net::Refusal::other_version);
    EXPECT_FALSE(net::read_refusal(answer->bytes, connect_id_of(request) + 1));
    EXPECT_LT(answer->bytes.size(), request.size());
}

TEST_F(UdpGuards, AGoodbyeNeedsTheRightStampAndEvenThenGivesUpNoSeat) {
    listen();
    Endpoint& client = join(relay->invite());
    const std::uint32_t connect_id = connect_id_of(relay->from_client.front());
    const net::StampKeys keys = net::stamp_keys(invite.server_key, invite.secret);
    Bytes goodbye = bytes_from({0, 0, 0, 0, 0, 0, 0x44, 0xFF, 0, 0, 0, 0, 0, static_cast<int>(Reason::left)});
    goodbye[0] = relay->from_client.back()[0] & std::byte{0x3F};

    relay->send_to_server(goodbye);
    relay->send_to_server(stamped(goodbye, keys.to_client, connect_id));
    relay->send_to_server(stamped(goodbye, keys.to_server, connect_id + 1));
    client.send(Channel::reliable, numbered(1, 1));
    ASSERT_TRUE(until([&] { return !server.reliable.empty() || server.ended; }));
    EXPECT_FALSE(server.ended);

    relay->send_to_server(stamped(goodbye, keys.to_server, connect_id));
    EXPECT_EQ(ending_of(server), Reason::lost);
}

TEST_F(UdpGuards, GarbageOfAnySizeChangesNothing) {
    listen();
    Endpoint& client = join(relay->invite());
    for (std::size_t size = 0; size < 6000; size += 1 + size / 4) relay->send_to_server(numbered(size, size));
    client.send(Channel::reliable, numbered(1, 1));
    EXPECT_TRUE(until([&] { return !server.reliable.empty(); }));
    EXPECT_GE(server.transport->totals().dropped_datagrams, 25);
}

TEST_F(UdpGuards, MessagesOverTheRateAreDropped) {
    listen({.messages_per_second = 40});
    Endpoint& client = join(invite);
    for (std::size_t i = 0; i < 100; ++i) client.send(Channel::unreliable, numbered(i, 10));
    client.send(Channel::reliable, numbered(1, 1));
    ASSERT_TRUE(until([&] { return !server.reliable.empty(); }));
    EXPECT_GE(server.unreliable.size(), 10);
    EXPECT_LE(server.unreliable.size(), 20);
}

TEST(Datagram, HoldsOnlyCommandsThatTheTransportSends) {
    const auto count = [](const Bytes& commands) {
        return net::count_messages(commands, {0xFFF0, net::window_to_server});
    };
    EXPECT_EQ(count(bytes_from({0x85, 0xFF, 0, 1})), 0) << "a ping";
    EXPECT_EQ(count(bytes_from({0x86, 0, 0, 0xF0, 0, 17}, 17)), 1) << "at the window's end";
    EXPECT_EQ(count(bytes_from({0x86, 0, 0xFF, 0, 0, 17}, 17)), 1) << "a resend";
    EXPECT_EQ(count(bytes_from({0x49, 1, 0, 0, 0, 1, 0, 19}, 19)), 1) << "unreliable";

    EXPECT_FALSE(count(bytes_from({0x86, 0, 0, 0xF1, 0, 17}, 17))) << "past the window";
    EXPECT_FALSE(count(bytes_from({0x86, 0, 0, 1, 0, 0}))) << "empty";
    EXPECT_FALSE(count(bytes_from({0x86, 0, 0, 1, 0, 18}, 17))) << "cut short";
    EXPECT_FALSE(count(bytes_from({0x86, 1, 0, 1, 0, 17}, 17))) << "reliable on the other channel";
    EXPECT_FALSE(count(bytes_from({0x49, 0, 0, 0, 0, 1, 0, 19}, 19))) << "unreliable on the other channel";
    EXPECT_FALSE(count(bytes_from({0x07, 1, 0, 0, 0, 1, 0, 19}, 19))) << "sequenced";
    EXPECT_FALSE(count(bytes_from({0x88, 0, 0, 1, 0, 1, 0, 17}, 16 + 17))) << "a fragment";
    EXPECT_FALSE(count(bytes_from({0x0C, 1, 0, 1, 0, 1, 0, 17}, 16 + 17))) << "an unreliable fragment";
    EXPECT_FALSE(count(Bytes(33 * 4, std::byte{0x85}))) << "too many";
}

}  // namespace
}  // namespace detent::test
