#include "endpoint.hpp"
#include "flight_limit.hpp"

#include <detent/wire_overhead.hpp>

#include <algorithm>
#include <set>

namespace detent::test {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::HasSubstr;
using Udp = UdpFixture;

std::vector<std::size_t> wire_sizes(const std::vector<Bytes>& datagrams) {
    std::vector<std::size_t> sizes;
    sizes.reserve(datagrams.size());
    for (const Bytes& datagram : datagrams) sizes.push_back(wire::ip_and_udp_headers + datagram.size());
    return sizes;
}

std::uint64_t wire_total(const std::vector<Bytes>& datagrams) {
    std::uint64_t total = 0;
    for (const std::size_t size : wire_sizes(datagrams)) total += size;
    return total;
}

TEST_F(Udp, CarriesBothChannelsBothWaysAndNothingInTheClear) {
    listen();
    Endpoint& client = join(relay->invite());
    const Bytes message = numbered(1, max_payload);
    for (const Channel channel : {Channel::reliable, Channel::unreliable}) {
        client.send(channel, message);
        server.send(channel, message);
    }
    ASSERT_TRUE(until([&] {
        return client.reliable.size() + client.unreliable.size() + server.reliable.size() + server.unreliable.size() ==
               4;
    }));
    for (const auto& received : {client.reliable, client.unreliable, server.reliable, server.unreliable}) {
        EXPECT_THAT(received, testing::ElementsAre(message));
    }

    for (const auto& datagrams : {relay->from_client, relay->from_server}) {
        for (const Bytes& datagram : datagrams) {
            EXPECT_TRUE(std::ranges::search(datagram, std::span(message).first(8)).empty());
            EXPECT_TRUE(std::ranges::search(datagram, std::span(invite.secret).first(8)).empty());
        }
    }
}

TEST_F(Udp, AddsTheStatedOverheadAndCountsEveryByte) {
    listen();
    Endpoint& client = join(relay->invite());
    // A ping or a resend may share a message's datagram, so it can take more than one try to see each alone.
    const std::set<std::size_t> expected{500 + wire::unreliable_overhead, 700 + wire::reliable_overhead,
                                         wire::acknowledgement_size};
    ASSERT_TRUE(until([&] {
        server.send(Channel::unreliable, numbered(1, 500));
        server.send(Channel::reliable, numbered(2, 700));
        const std::vector<std::size_t> sizes = wire_sizes(relay->from_server);
        return std::ranges::includes(std::set(sizes.begin(), sizes.end()), expected);
    }));
    ASSERT_TRUE(until([&] { return testing::Matches(Contains(wire::ping_size))(wire_sizes(relay->from_client)); }));

    const auto counts_agree = [&] {
        const LinkStats stats = client.transport->stats(client.peers.back());
        const std::uint64_t downward = wire_total(relay->from_server);
        return stats.bytes_sent == wire_total(relay->from_client) && stats.bytes_received == downward &&
               server.transport->stats(server.peers.back()).bytes_sent == downward;
    };
    EXPECT_TRUE(until(counts_agree));
}

TEST_F(Udp, AMegabyteSurvivesLossWhileUnreliableMessagesFlowAndNeverRepeat) {
    listen();
    Endpoint& client = join(relay->invite());
    relay->conditions = {.round_trip = 40ms, .jitter = 10ms, .loss = 0.2, .duplication = 0.05};
    std::vector<Bytes> chunks;
    for (std::size_t i = 0; i < 1000; ++i)
        server.send(Channel::reliable, chunks.emplace_back(numbered(i, max_payload)));
    EXPECT_GE(server.transport->stats(server.peers.back()).reliable_backlog, 1000 * max_payload);

    std::size_t sent = 0;
    ASSERT_TRUE(until([&] {
        server.send(Channel::unreliable, numbered(sent++, 40));
        return client.reliable.size() == chunks.size() && sent >= 500;
    }));
    EXPECT_TRUE(client.reliable == chunks);
    EXPECT_GT(client.unreliable.size(), sent / 2);
    EXPECT_EQ(std::set(client.unreliable.begin(), client.unreliable.end()).size(), client.unreliable.size());
    EXPECT_TRUE(until([&] { return server.transport->stats(server.peers.back()).reliable_backlog == 0; }));
}

TEST_F(Udp, AServerMayHaveFarMoreThanEnetsWindowOnItsWay) {
    listen();
    Endpoint& client = join(relay->invite());
    relay->conditions.round_trip = 200ms;
    for (std::size_t i = 0; i < 3000; ++i) server.send(Channel::reliable, numbered(i, max_payload));
    std::size_t most = 0;
    EXPECT_TRUE(until([&] {
        most = std::max(most, relay->held());
        return client.reliable.size() == 3000;
    }));
    EXPECT_GT(most, 200) << "ENet alone allows 56";
}

TEST(FlightLimit, IsEarnedByAcknowledgingAndLostInAStall) {
    net::FlightLimit limit;
    EXPECT_EQ(limit.update(0ms, 100ms, 0), limit.least);
    EXPECT_GT(limit.update(50ms, 100ms, 500'000), 1'000'000);
    EXPECT_GT(limit.update(100ms, 100ms, 500'000), 1'000'000);
    EXPECT_EQ(limit.update(200ms, 100ms, 500'000), limit.least);
    EXPECT_EQ(limit.update(250ms, 100ms, 501'000), limit.least + 2000) << "a trickle earns little";
}

TEST_F(Udp, LosesNoUnreliableMessageWhenTheRoundTripRisesAndDatagramsOvertake) {
    listen();
    Endpoint& client = join(relay->invite());
    relay->conditions = {.round_trip = 120ms, .jitter = 20ms};
    std::size_t sent = 0;
    EXPECT_TRUE(until([&] {
        if (sent < 400) {
            server.send(Channel::reliable, numbered(sent, 1));
            server.send(Channel::unreliable, numbered(sent++, 10));
        }
        return client.unreliable.size() == 400;
    }));
}

TEST_F(Udp, DeliversWhatWasSentAndThenTheReason) {
    listen({.timeouts = {.farewell = 1min}});
    Endpoint& client = join(relay->invite());
    relay->conditions.loss = 0.3;
    for (std::size_t i = 0; i < 20; ++i) server.send(Channel::reliable, numbered(i, max_payload));
    server.transport->disconnect(server.peers.back(), Reason::too_slow);
    EXPECT_EQ(ending_of(client), Reason::too_slow);
    EXPECT_EQ(client.reliable.size(), 20);
    EXPECT_FALSE(server.ended);
}

TEST_F(Udp, AClientThatLeavesAndExitsAtOnceHasLeft) {
    listen();
    Endpoint& client = join(invite);
    client.transport->disconnect(client.peers.back(), Reason::left);
    client.transport.reset();
    EXPECT_EQ(ending_of(server), Reason::left);
}

TEST_F(Udp, ASilentPeerIsLost) {
    listen();
    const Endpoint& client = join(relay->invite(), {.silence = 1500ms});
    relay->conditions.loss = 1;
    EXPECT_EQ(ending_of(client), Reason::lost);
}

TEST_F(Udp, ADeadAddressIsNamed) {
    const LoopbackSocket deaf;
    const Endpoint& client = dial(identity.invite({"127.0.0.1", deaf.port()}), {.first_answer = 100ms});
    EXPECT_EQ(ending_of(client), Reason::unreachable);
    EXPECT_THAT(client.detail, HasSubstr("127.0.0.1:" + std::to_string(deaf.port())));
}

TEST_F(Udp, APortInUseAndABadLimitAreErrors) {
    const LoopbackSocket taken;
    EXPECT_THAT(listen_udp({"127.0.0.1", taken.port()}, identity).error().message, HasSubstr("already in use"));
    EXPECT_FALSE(listen_udp({"127.0.0.1", 0}, identity, {.max_connections = 4096}));
    EXPECT_FALSE(listen_udp({"127.0.0.1", 0}, identity, {.messages_per_second = 0}));
}

}  // namespace
}  // namespace detent::test
