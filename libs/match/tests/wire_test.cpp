#include "../src/datagrams.hpp"
#include "../src/input_record.hpp"
#include "../src/messages.hpp"
#include "../src/snapshot.hpp"
#include "../src/stream_receiver.hpp"
#include "../src/stream_sender.hpp"

#include "bulky.hpp"
#include "shooter.hpp"

#include <detent/script.hpp>

#include <gmock/gmock.h>

namespace detent::test {
namespace {

using namespace detent::match;

std::string hex(Bytes bytes) {
    std::string text;
    for (const std::byte byte : bytes) {
        for (const int shift : {4, 0}) text += "0123456789abcdef"[std::to_integer<int>(byte) >> shift & 15];
    }
    return text;
}

std::vector<std::byte> noise(const InputLayout& layout, Rng& rng) {
    std::vector<std::byte> input(layout.size);
    for (std::byte& byte : input) byte = static_cast<std::byte>(rng.next());
    layout.normalise(input);
    return input;
}

// If one of these changes, so must protocol_version.
TEST(Wire, BytesAreAsRecorded) {
    EXPECT_EQ(protocol_version, 2);
    EXPECT_EQ(hex(encode(Hello{1, {2, 3, 4}, "Al", true, {}})),
              "000102000000000000000300000000000000040000000000000002000000416c0100000000");
    EXPECT_EQ(hex(encode(Goodbye{Reason::stopped, "x"})), "00060100000078");

    ByteWriter writer;
    write_header(writer, ServerHeader{300, 1, -2, {5, 1, {std::byte{6}}}});
    ASSERT_TRUE(PieceWriter(writer).add({7, true, std::array{std::byte{0xAB}}}));
    write_header(writer, ClientHeader{9, 128, 1, {}});
    EXPECT_EQ(hex(writer.written()), "ac0201040501060707ab098001010000");

    const GameInfo& info = game<Shooter>().info();
    const InputRules rules(info.input_layout);
    TickRow before(info);
    TickRow row(info);
    row.hash = 0x1122334455667788;
    row.presence[1] = Presence::joined;
    flatten_input(Shooter::Input{.move = -1, .aim = 300, .shoot = true}, slice(row.inputs, 1, rules.size()));
    std::vector<std::byte> buffer(max_tick_record_size(info));
    EXPECT_EQ(hex(write_tick_record(rules, before, row, buffer)), "8877665544332211394c2c0100");
    EXPECT_EQ(hex(write_input_record(rules, {0x102, 3}, slice(row.inputs, 1, rules.size()), buffer)), "02018689a50100");
}

TEST(Wire, TicksSurviveTheTripAndAnyCutIsRefused) {
    for (const AnyGame* each : {&game<Shooter>(), &game<Bulky>()}) {
        const GameInfo& info = each->info();
        const InputRules rules(info.input_layout);
        std::vector<std::byte> buffer(max_tick_record_size(info));
        TickRow sent(info);
        TickRow received(info);
        Rng rng(1);
        for (int tick = 0; tick < 300; ++tick) {
            TickRow before = sent;
            sent.hash = rng.next64();
            for (std::size_t seat = 0; seat < sent.presence.size(); ++seat) {
                const bool occupied = is_occupied(sent.presence[seat]) != rng.chance(1, 20);
                const std::span<std::byte> input = slice(sent.inputs, seat, rules.size());
                sent.presence[seat] = next_presence(sent.presence[seat], occupied);
                sent.stand_in[seat] = occupied && rng.chance(1, 30) ? 1 : 0;
                vary_input(info.input_layout, input, rng);
                if (tick % 10 == 0) std::ranges::copy(noise(info.input_layout, rng), input.begin());
                if (!occupied) std::ranges::copy(info.input_layout.neutral, input.begin());
            }
            const Bytes record = write_tick_record(rules, before, sent, buffer);
            TickRow spoilt = received;
            EXPECT_FALSE(read_tick_record(rules, record.first(rng.below(record.size())), spoilt));
            ASSERT_TRUE(read_tick_record(rules, record, received));
            ASSERT_TRUE(received == sent) << info.name << " tick " << tick;
        }
    }
}

TEST(Wire, TheLargestInputFitsOnePieceWhateverItHolds) {
    const InputRules rules(game<Bulky>().info().input_layout);
    ASSERT_EQ(rules.size(), max_input_size);
    std::vector<std::byte> buffer(input_record_room(rules));
    std::vector<std::byte> decoded(rules.size());
    Rng rng(2);
    for (int i = 0; i < 50; ++i) {
        const std::vector<std::byte> input = noise(rules.layout(), rng);
        const Bytes record = write_input_record(rules, {5, 6}, input, buffer);
        EXPECT_LE(record.size(), max_piece_size);
        ASSERT_EQ(read_input_record(rules, record, decoded)->tick, 5);
        EXPECT_EQ(decoded, input);
    }
}

TEST(Wire, AListLongerThanItsCapacityIsRefused) {
    const InputRules rules(game<Shooter>().info().input_layout);
    std::vector<std::byte> input = rules.layout().neutral;
    input[rules.layout().fields.back().offset] = std::byte{3};
    std::vector<std::byte> buffer(input_record_room(rules));
    EXPECT_FALSE(read_input_record(rules, write_input_record(rules, {}, input, buffer), input));
}

TEST(Wire, NumbersMasksAndPiecesHaveLimits) {
    const auto reads = [](std::initializer_list<int> values, int padding = 0) {
        std::vector<std::byte> bytes;
        for (const int value : values) bytes.push_back(static_cast<std::byte>(value));
        bytes.insert(bytes.end(), static_cast<std::size_t>(padding), std::byte{5});
        ByteReader reader(bytes);
        static_cast<void>(read_client_header(reader));
        for (PieceReader pieces(reader); pieces.next();) {
        }
        return reader.ok();
    };
    EXPECT_TRUE(reads({0, 0, 0, 0, 0}));
    EXPECT_FALSE(reads({0, 0, 0, 0}));
    EXPECT_TRUE(reads({0, 255, 255, 255, 255, 255, 255, 63, 0, 0, 0}));
    EXPECT_FALSE(reads({0, 255, 255, 255, 255, 255, 255, 64, 0, 0, 0}));
    EXPECT_TRUE(reads({0, 0, 0, 0, 64}, 64));
    EXPECT_FALSE(reads({0, 0, 0, 0, 65}, 65));
    EXPECT_FALSE(reads({0, 0, 0, 0, 0, 1})) << "an empty piece";
    EXPECT_TRUE(reads({0, 0, 0, 0, 0}, 2 * 64));
    EXPECT_FALSE(reads({0, 0, 0, 0, 0}, 2 * 65));
}

TEST(Wire, ASnapshotIsRefusedIfCutOrImpossible) {
    const std::unique_ptr<Simulation> simulation = *game<Bulky>().simulate({});
    const std::unique_ptr<AnyState> state = simulation->start(1);
    TickRow row(game<Bulky>().info());
    row.hash = state->hash();
    std::vector<std::byte> bytes = write_snapshot(*state, row);
    EXPECT_TRUE(read_snapshot(*simulation, bytes)->row == row);
    EXPECT_THAT(read_snapshot(*simulation, std::span(bytes).first(99)).error().message,
                testing::HasSubstr("cut short"));
    EXPECT_THAT(read_snapshot(*simulation, std::span(bytes).subspan(1)).error().message, testing::HasSubstr("digest"));
    bytes[sizeof(std::uint64_t)] = std::byte{4};
    EXPECT_THAT(read_snapshot(*simulation, bytes).error().message, testing::HasSubstr("unknown presence"));
}

/// One-byte records over a link on which acknowledgements take ten rounds.
class Stream : public testing::Test {
protected:
    void round(bool has_news, bool arrives) {
        if (has_news) log.append(std::array{static_cast<std::byte>(log.end())});
        if (acks.size() >= 10) {
            ASSERT_TRUE(sender.acknowledge(acks[acks.size() - 10]));
        }
        sender.begin_round(log);
        ByteWriter datagram;
        sender.fill(log, datagram);
        ByteReader reader(datagram.written());
        for (PieceReader pieces(reader); const std::optional<Piece> piece = pieces.next();) {
            ++copies[static_cast<std::size_t>(piece->number)];
            if (arrives) receiver.accept(*piece);
        }
        for (; receiver.ready(); ++received) ASSERT_EQ(receiver.take()[0], static_cast<std::byte>(received));
        acks.push_back(receiver.ack());
    }

    PieceLog log{1, 1024};
    StreamSender sender;
    RecordReceiver receiver{1};
    std::vector<Ack> acks;
    std::array<int, 1024> copies{};
    int received = 0;
};

TEST_F(Stream, SendsEachPieceThreeTimesAndRepairsOnlyTheGap) {
    for (int i = 0; i < 60; ++i) round(true, i < 20 || i > 22);
    EXPECT_EQ(received, 60);
    for (std::size_t i = 0; i < 58; ++i) EXPECT_EQ(copies[i], i == 20 ? 5 : 3) << "piece " << i;
}

TEST_F(Stream, RecoversALostTail) {
    for (int i = 0; i < 5; ++i) round(i < 2, false);
    for (int i = 0; i < 3; ++i) round(false, true);
    EXPECT_EQ(received, 2);
}

TEST_F(Stream, RecoversFromAnOutageLongerThanItsWindow) {
    for (int i = 0; i < 700; ++i) round(true, false);
    EXPECT_EQ(copies[stream_window], 0);
    for (int i = 0; i < 100; ++i) round(true, true);
    EXPECT_EQ(received, 800);
}

TEST(Printable, KeepsTextAndDefusesTheRest) {
    EXPECT_EQ(printable("Zo\xC3\xAB {} %s \xF0\x9F\x8E\xAE", 32), "Zo\xC3\xAB {} %s \xF0\x9F\x8E\xAE");
    EXPECT_EQ(printable(std::string_view("a\0\n\x7F\xC2\x9B", 6), 32), "a????");
    EXPECT_EQ(printable("\xE2\x80\xAEx\xE2\x80\xA8", 32), "?x?");
    EXPECT_EQ(printable("\xC0\xAF|\xED\xA0\x80|\xF4\x90\x80\x80|\xE2\x82", 32), "??|???|????|??");
    EXPECT_EQ(printable("ab\xC3\xAB", 3), "ab");
}

}  // namespace
}  // namespace detent::test
