// Each side against a peer that writes its own bytes.

#include "rig.hpp"

#include "../src/datagrams.hpp"
#include "../src/desync_reporter.hpp"
#include "../src/evidence.hpp"
#include "../src/input_record.hpp"
#include "../src/messages.hpp"
#include "../src/packed_bytes.hpp"
#include "../src/snapshot.hpp"

#include <detent/local_link.hpp>

namespace detent::test {
namespace {

using namespace detent::match;

const GameInfo& shooter_info() { return game<Shooter>().info(); }

template <class Header>
std::vector<std::byte> datagram_of(const Header& header, const std::vector<Piece>& pieces = {}) {
    ByteWriter writer;
    write_header(writer, header);
    PieceWriter appender(writer);
    for (const Piece& piece : pieces) EXPECT_TRUE(appender.add(piece));
    return {writer.written().begin(), writer.written().end()};
}

class HostileClient : public testing::Test {
protected:
    HostileClient() { connect(); }

    // Whatever was tried, the honest player must not have noticed.
    void TearDown() override {
        run_for(500ms);
        EXPECT_EQ(honest.phase(), MatchPhase::playing);
        EXPECT_EQ(honest.stats().late_inputs + honest.stats().desyncs, 0U);
    }

    void connect() {
        links.push_back(std::make_unique<LocalLink>(make_local_link()));
        rig->authority().add_transport(*links.back()->server);
        peer = links.back()->client->poll({})->peer;
    }
    void send(Channel channel, Bytes bytes) { links.back()->client->send(peer, channel, bytes); }
    void send(const ClientMessage& message) { send(Channel::reliable, encode(message)); }

    void say_hello(bool spectate = false) {
        send(Hello{protocol_version, rig->authority().fingerprint(), "Mallory", spectate, {}});
        run_for(300ms);
    }

    void send_input(std::int64_t number, InputLabel label, const Shooter::Input& input) {
        const InputRules rules(shooter_info().input_layout);
        std::vector<std::byte> flat(rules.size());
        std::vector<std::byte> buffer(input_record_room(rules));
        flatten_input(input, flat);
        send(Channel::unreliable,
             datagram_of(ClientHeader{}, {{number, true, write_input_record(rules, label, flat, buffer)}}));
    }

    /// Returns the goodbye that the latest connection was sent meanwhile, if any.
    std::string run_for(Time duration) {
        rig->run_for(duration);
        std::string goodbye;
        while (const std::optional<TransportEvent> event = links.back()->client->poll({})) {
            if (event->kind != TransportEvent::Kind::message || event->channel != Channel::reliable) continue;
            const ServerMessage message = *decode_server_message(event->payload);
            if (const auto* found = std::get_if<Goodbye>(&message)) goodbye = found->text.view();
        }
        return goodbye;
    }
    std::string verdict() { return run_for(50ms); }

    std::vector<std::unique_ptr<LocalLink>> links;
    Rig rig{{.max_pending = 3}};
    const AnyMatchClient& honest = rig.join({.link = {50ms}});
    PeerId peer = 0;
};

TEST_F(HostileClient, OfAnotherProtocolVersionIsToldBoth) {
    send(Channel::reliable, std::array{std::byte{0}, std::byte{99}, std::byte{1}});
    EXPECT_THAT(verdict(), HasSubstr("the client speaks protocol 99 and the server 2"));
}

TEST_F(HostileClient, MustSayHelloFirstAndOnce) {
    send(Desynced{});
    EXPECT_THAT(verdict(), HasSubstr("hello first"));
    connect();
    send(Channel::unreliable, datagram_of(ClientHeader{}));
    EXPECT_THAT(verdict(), HasSubstr("broke the protocol"));
    connect();
    say_hello();
    send(Hello{});
    EXPECT_THAT(verdict(), HasSubstr("hello first, and once"));
    EXPECT_EQ(rig.stats().expelled, 3U);
    EXPECT_EQ(rig.stats().held_seats, 0) << "a seat that never entered the game is not held";
}

TEST_F(HostileClient, WithAMalformedMessageIsToldWhere) {
    std::vector<std::byte> hello = encode(Hello{});
    hello[26] = std::byte{200};
    send(Channel::reliable, hello);
    EXPECT_THAT(verdict(), HasSubstr("name"));
    connect();
    send(Channel::reliable, std::array{std::byte{77}});
    EXPECT_THAT(verdict(), HasSubstr("no known kind"));
}

TEST_F(HostileClient, CannotKeepMoreThanAFewConnectionsPending) {
    connect();
    connect();
    EXPECT_EQ(verdict(), "");
    connect();
    EXPECT_THAT(verdict(), HasSubstr("too many others are joining"));
    run_for(5s);
    EXPECT_EQ(rig.stats().refused, 4U);
    EXPECT_EQ(rig.join().phase(), MatchPhase::playing);
}

TEST_F(HostileClient, ThatFloodsIsPutOut) {
    say_hello();
    for (int i = 0; i < 5000; ++i) send(Channel::unreliable, datagram_of(ClientHeader{}));
    EXPECT_THAT(verdict(), HasSubstr("more messages than the server allows"));
}

TEST_F(HostileClient, GetsOneSnapshotASecondHoweverOftenItAsks) {
    say_hello();
    const std::uint64_t before = rig.stats().snapshots;
    for (int i = 0; i < 250; ++i) {
        send(Desynced{});
        run_for(20ms);
    }
    EXPECT_NEAR(static_cast<double>(rig.stats().snapshots - before), 5, 1);
    EXPECT_LE(rig.stats().desyncs, 6U);
}

TEST_F(HostileClient, GetsEvidenceOnceInFiveSecondsHoweverOftenItAsks) {
    say_hello();
    const std::size_t state_size = rig->authority().state().save().size();
    int answers = 0;
    int with_states = 0;
    for (int i = 0; i < 600; ++i) {
        // The first request is for a tick that has not run.
        send(Desynced{i == 0 ? UINT32_MAX : rig->authority().tick() - 1, true});
        rig->run_for(20ms);
        while (const std::optional<TransportEvent> event = links.back()->client->poll({})) {
            if (event->kind != TransportEvent::Kind::message || event->channel != Channel::reliable) continue;
            const ServerMessage message = *decode_server_message(event->payload);
            const auto* start = std::get_if<EvidenceStart>(&message);
            answers += start != nullptr ? 1 : 0;
            with_states += start != nullptr && start->size > 2 * state_size ? 1 : 0;
        }
    }
    EXPECT_NEAR(answers, 12, 1);
    EXPECT_EQ(with_states, 2);
}

TEST_F(HostileClient, CannotForceMoreThanFourSavesASecondByRejoining) {
    const std::uint64_t before = rig.stats().snapshots;
    for (int i = 0; i < 50; ++i) {
        connect();
        send(Hello{protocol_version, rig->authority().fingerprint(), "", true, {}});
        run_for(20ms);
        send(Leave{});
    }
    EXPECT_LE(rig.stats().snapshots - before, 5U);
}

TEST_F(HostileClient, CannotAcknowledgeWhatWasNeverSent) {
    say_hello();
    send(Channel::unreliable, datagram_of(ClientHeader{.snapshots = 1, .ticks = {.base = 1'000'000}}));
    EXPECT_THAT(verdict(), HasSubstr("malformed datagram"));
    connect();
    say_hello();
    send(Channel::unreliable, datagram_of(ClientHeader{.snapshots = 2, .ticks{}}));
    EXPECT_THAT(verdict(), HasSubstr("malformed datagram"));
}

TEST_F(HostileClient, CannotPlayAsASpectator) {
    say_hello(true);
    send_input(0, {}, {});
    EXPECT_THAT(verdict(), HasSubstr("malformed datagram"));
}

TEST_F(HostileClient, CannotQueueOncesWithoutLimit) {
    say_hello();
    send_input(0, {.once_serial = 256}, {.shoot = true});
    EXPECT_THAT(verdict(), HasSubstr("malformed datagram"));
}

TEST_F(HostileClient, CannotRewriteAClosedTickOrBookAFarOne) {
    say_hello();
    const auto now = static_cast<std::uint16_t>(rig->authority().tick());
    send_input(0, {static_cast<std::uint16_t>(now + 200)}, {.move = 1});
    send_input(1, {static_cast<std::uint16_t>(now - 100)}, {.move = 1, .aim = 6});
    EXPECT_EQ(run_for(4s), "");
    EXPECT_EQ(rig.fighter(1).position, 0U);
    EXPECT_EQ(rig.fighter(1).aim, 6);
}

class HostileServer : public testing::Test {
protected:
    void send(Channel channel, Bytes bytes) {
        link.server->send(peer, channel, bytes);
        client.update(now += one_tick);
    }
    void send(const ServerMessage& message) { send(Channel::reliable, encode(message)); }

    void send_chunk(const std::vector<std::byte>& bytes) {
        std::int64_t budget = INT64_MAX;
        send(Chunk::of(PackedBytes(bytes).read(0, Chunk::capacity, budget)));
    }
    void welcome(const std::vector<std::byte>& with) {
        send(Welcome{.seat = 0, .size = with.size()});
        send_chunk(with);
    }
    void send_snapshot(const std::vector<std::byte>& bytes, SnapshotStart start = {}) {
        start.size = bytes.size();
        send(start);
        send_chunk(bytes);
    }
    std::vector<std::byte> good_snapshot() const {
        const std::unique_ptr<AnyState> state = (*game<Shooter>().simulate(setup))->start(0);
        TickRow row(shooter_info());
        row.hash = state->hash();
        return write_snapshot(*state, row);
    }
    void let_in() {
        welcome(setup);
        send_snapshot(good_snapshot());
        ASSERT_EQ(client.phase(), MatchPhase::catching_up);
    }
    void expect_blame(std::string_view words) { EXPECT_THAT(client, ended_with(Reason::bad_message, words)); }

    LocalLink link = make_local_link();
    PeerId peer = link.server->poll({})->peer;
    AnyMatchClient client{game<Shooter>(), *link.client, {.max_download = 1000}};
    std::vector<std::byte> setup = save(Shooter::Setup{});
    Time now{};
};

TEST_F(HostileServer, CannotSendEvidenceUnasked) {
    let_in();
    send(EvidenceStart{});
    expect_blame("evidence that was not asked for");
}

TEST_F(HostileServer, CannotPutMalformedEvidenceInAReport) {
    const MatchClientOptions options{.fingerprint = Fingerprint{}, .on_report = [](const DesyncReport&) { FAIL(); }};
    const std::unique_ptr<Simulation> simulation = *game<Shooter>().simulate(setup);
    const std::unique_ptr<AnyState> state = simulation->start(0);
    const TickRow row(shooter_info());
    DesyncReporter reporter(options);
    ASSERT_TRUE(reporter.begin(*simulation, {0, row.seats(), *state, 1, 2, false}, 0, 0, now));
    EXPECT_THAT(reporter.finish(*simulation, setup).error().message, HasSubstr("malformed evidence"));
    Evidence evidence{.build = {}, .agreed_state = state->save()};
    ASSERT_TRUE(evidence.stages.push_back({}));
    EXPECT_THAT(reporter.finish(*simulation, save(evidence)).error().message, HasSubstr("does not fit the game"));
}

TEST_F(HostileServer, CannotGiveASeatThatDoesNotExist) {
    send(Welcome{.seat = 16});
    expect_blame("an impossible welcome");
}

TEST_F(HostileServer, CannotWelcomeTwice) {
    welcome(setup);
    send(Welcome{.seat = 1});
    expect_blame("out of turn");
}

TEST_F(HostileServer, CannotAnnounceAHugeDownload) {
    send(Welcome{.seat = 0, .size = 1001});
    expect_blame("a download of 1001 bytes, and the limit is 1000");
}

TEST_F(HostileServer, CannotSendMoreThanItAnnounced) {
    send(Welcome{.seat = 0, .size = 1});
    send_chunk(setup);
    expect_blame("more data than it announced");
}

TEST_F(HostileServer, CannotHideAHugeDownloadInASmallChunk) {
    send(Welcome{.seat = 0, .size = 1000});
    send_chunk(std::vector<std::byte>(4 << 20));
    expect_blame("more data than it announced");
}

TEST_F(HostileServer, CannotSendADownloadThatIsNotPacked) {
    send(Welcome{.seat = 0, .size = setup.size()});
    send(Chunk::of(setup));
    expect_blame("does not decompress");
}

TEST_F(HostileServer, CannotMakeTheClientReserveALargeWindow) {
    send(Welcome{.seat = 0, .size = 1000});
    // zstd's magic number, no content size, and a window of 128 MiB.
    constexpr std::array<std::uint8_t, 6> frame_header{0x28, 0xB5, 0x2F, 0xFD, 0x00, 17 << 3};
    send(Chunk::of(std::as_bytes(std::span(frame_header))));
    expect_blame("does not decompress");
}

TEST_F(HostileServer, CannotStartADownloadInsideAnother) {
    send(Welcome{.seat = 0, .size = 1});
    send(SnapshotStart{});
    expect_blame("inside another");
}

TEST_F(HostileServer, HasItsSetupValidated) {
    welcome(save(Shooter::Setup{.ballast = 1U << 30}));
    expect_blame("too much ballast");
}

TEST_F(HostileServer, HasItsSnapshotChecked) {
    welcome(setup);
    std::vector<std::byte> snapshot = good_snapshot();
    snapshot[0] ^= std::byte{1};
    send_snapshot(snapshot);
    expect_blame("does not match its own hash");
    EXPECT_FALSE(client.has_state());
}

TEST_F(HostileServer, CannotClaimToHaveFiredOncesThatWereNeverSent) {
    welcome(setup);
    send_snapshot(good_snapshot(), {.onces_fired = 1});
    expect_blame("impossible point");
}

TEST_F(HostileServer, CannotReplaceTheStateUnasked) {
    let_in();
    send_snapshot(good_snapshot());
    expect_blame("not asked for");
}

TEST_F(HostileServer, CannotNameAPlayerOutsideTheSeats) {
    send(PlayerChanged{.seat = 16, .name{}});
    expect_blame("cannot exist");
}

TEST_F(HostileServer, CannotPutControlCharactersOnTheScreen) {
    send(PlayerChanged{0, Player::Status::connected, "a\x1b[2Jb"});
    EXPECT_EQ(client.players()[0].name, "a?[2Jb");
    send(Goodbye{static_cast<Reason>(200), "bye\r\n\xff"});
    EXPECT_THAT(client, ended_with(Reason::lost, "bye???"));
}

TEST_F(HostileServer, CannotSendAMalformedTick) {
    let_in();
    send(Channel::unreliable, datagram_of(ServerHeader{}, {{0, true, setup}}));
    expect_blame("a malformed tick");
}

TEST_F(HostileServer, CannotSendATickWithoutEnd) {
    let_in();
    const std::vector<std::byte> filler(100);
    for (std::int64_t i = 0; i < 10; ++i) send(Channel::unreliable, datagram_of(ServerHeader{}, {{i, false, filler}}));
    expect_blame("too large for this game");
}

TEST_F(HostileServer, CannotAcknowledgeInputThatWasNeverSent) {
    let_in();
    send(Channel::unreliable, datagram_of(ServerHeader{.slack{}, .inputs = {.base = 5}}));
    expect_blame("never sent");
}

TEST_F(HostileServer, CannotMakeAFrameLongByLyingAboutTheClock) {
    let_in();
    for (TickNumber tick = 1; tick < 14; ++tick) {
        send(Channel::unreliable, datagram_of(ServerHeader{.tick = tick, .slack = -max_counter, .inputs{}}));
    }
    ASSERT_EQ(client.phase(), MatchPhase::playing);
    EXPECT_EQ(client.stats().predicted_ticks, 60);
}

}  // namespace
}  // namespace detent::test
