// A whole client against a server that sends anything. The input is steps: an action byte, then a message.

#include "match_games.hpp"

#include "libs/match/src/datagrams.hpp"
#include "libs/match/src/messages.hpp"
#include "libs/match/src/packed_bytes.hpp"
#include "libs/match/src/snapshot.hpp"

#include <detent/local_link.hpp>
#include <detent/match_client.hpp>

namespace detent::fuzz {
namespace {

// The two low bits of an action. The rest is how long the next frame takes, in units of 4 ms.
enum LiarAction : std::uint8_t { liar_reliable, liar_unreliable, liar_chunks_a_snapshot, liar_lets_it_shoot };
constexpr std::uint8_t about_a_tick = 16;

match::Chunk packed_chunk(std::span<const std::byte> bytes) {
    std::int64_t budget = INT64_MAX;
    return match::Chunk::of(match::PackedBytes({bytes.begin(), bytes.end()}).read(0, match::Chunk::capacity, budget));
}

/// No mutation would keep its hash right.
const Bytes& good_snapshot() {
    static const Bytes snapshot = [] {
        const AnyGame& shooter = game<test::Shooter>();
        const std::unique_ptr<AnyState> state = (*shooter.simulate(shooter.golden_setup()))->start(0);
        match::TickRow row(shooter.info());
        row.hash = state->hash();
        return match::write_snapshot(*state, row);
    }();
    return snapshot;
}

/// A join, some good ticks, a wrong hash and a second snapshot.
Bytes server_seed(bool spectate) {
    const AnyGame& shooter = game<test::Shooter>();
    const auto& setup = shooter.golden_setup();
    match::Welcome welcome{.seat{}, .input_hold = 3, .size = setup.size()};
    if (!spectate) welcome.seat = 0;

    Bytes script{std::byte{spectate}};
    add_step(script, liar_reliable, match::encode(welcome));
    add_step(script, liar_reliable, match::encode(packed_chunk(setup)));
    add_step(script, liar_reliable, match::encode(match::SnapshotStart{.size = good_snapshot().size()}));
    add_step(script, liar_chunks_a_snapshot, {});

    const std::unique_ptr<Simulation> simulation = *shooter.simulate(shooter.golden_setup());
    const std::unique_ptr<AnyState> state = simulation->start(0);
    const match::InputRules rules(shooter.info().input_layout);
    match::TickRow row(shooter.info());
    Bytes buffer(match::max_tick_record_size(shooter.info()));
    constexpr std::uint32_t ticks = 12;
    for (std::uint32_t tick = 0; tick < ticks; ++tick) {
        match::TickRow before = row;
        row.presence[0] = next_presence(row.presence[0], true);
        flatten_input(test::Shooter::Input{.run = tick < 8, .shoot = tick == 9},
                      match::slice(row.inputs, 0, rules.size()));
        simulation->step(*state, tick, row.seats());
        row.hash = tick + 1 < ticks ? state->hash() : 0;
        match::ByteWriter datagram;
        write_header(datagram, match::ServerHeader{.tick = tick + 1, .slack = -100, .inputs{}});
        static_cast<void>(
            match::PieceWriter(datagram).add({tick, true, write_tick_record(rules, before, row, buffer)}));
        add_step(script, liar_unreliable + about_a_tick, datagram.written());
        if (tick == 6) add_step(script, liar_lets_it_shoot, {});
    }
    add_step(script, liar_reliable + 2 * about_a_tick,
             match::encode(match::SnapshotStart{20, 20, 0, good_snapshot().size()}));
    add_step(script, liar_chunks_a_snapshot + about_a_tick, {});
    return script;
}

}  // namespace
}  // namespace detent::fuzz

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    using namespace detent::fuzz;
    add_seeds(*argc, *argv, {server_seed(false), server_seed(true)});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace detent;
    using namespace detent::fuzz;
    std::span<const std::byte> bytes = as_bytes(data, size);
    const std::uint8_t mode = take_byte(bytes);
    MatchClientOptions options{.spectate = mode % 2 == 1, .input_delay = mode / 2 % 4, .fingerprint = Fingerprint{}};
    options.max_prediction = std::chrono::milliseconds(250 - mode / 8 % 2 * 250);

    const LocalLink link = make_local_link();
    const PeerId peer = link.server->poll({})->peer;
    MatchClient<test::Shooter> client(*link.client, options);
    Time now{};
    while (!bytes.empty() && !client.ending()) {
        const std::uint8_t action = take_byte(bytes);
        const std::span<const std::byte> message = take_message(bytes);
        if (action % 4 == liar_chunks_a_snapshot) {
            link.server->send(peer, Channel::reliable, match::encode(packed_chunk(good_snapshot())));
        } else if (action % 4 == liar_lets_it_shoot) {
            client.set_input({.move = 1, .shoot = true});
        } else if (!message.empty()) {
            link.server->send(peer, action % 4 == liar_reliable ? Channel::reliable : Channel::unreliable, message);
        }
        client.update(now += std::chrono::milliseconds(action / 4 * 4));
        client.for_each_event([](const MatchEvent<test::Shooter>& /*event*/) {});
        DETENT_ASSERT(client.fraction() >= 0 && client.fraction() <= 1, "the fraction stays in range");
        DETENT_ASSERT(client.stats().predicted_ticks <= 15, "prediction stays within its bound");
        while (link.server->poll({})) {
        }
    }
    return 0;
}
