// A whole server against a client that sends anything, beside an honest one that must not notice.
// The input is steps: an action byte, then a message.

#include "match_games.hpp"

#include "libs/match/src/datagrams.hpp"
#include "libs/match/src/input_record.hpp"
#include "libs/match/src/messages.hpp"

#include <detent/any_match_client.hpp>
#include <detent/authority.hpp>
#include <detent/local_link.hpp>

#include <deque>

namespace detent::fuzz {
namespace {

// The two low bits of an action. The rest is how many ticks pass afterwards, modulo 8.
enum AttackerAction : std::uint8_t { attacker_reliable, attacker_unreliable, attacker_reconnects, attacker_waits };

Bytes attack_seed() {
    const InputLayout& layout = game<test::Shooter>().info().input_layout;
    const match::InputRules rules(layout);
    Bytes script;
    add_step(script, attacker_reliable + 28, match::encode(match::Hello{.fingerprint{}, .name = "x", .token{}}));
    for (std::uint16_t number = 0; number < 4; ++number) {
        Bytes input(layout.size);
        Bytes buffer(input_record_room(rules));
        flatten_input(test::Shooter::Input{.move = 1, .aim = number, .shoot = true}, input);
        match::ByteWriter datagram;
        write_header(datagram, match::ClientHeader{.stamp = number, .snapshots = number / 3, .ticks{}});
        const match::InputLabel label{static_cast<std::uint16_t>(16 + 7 * number), number};
        static_cast<void>(
            match::PieceWriter(datagram).add({number, true, write_input_record(rules, label, input, buffer)}));
        add_step(script, attacker_unreliable + 28, datagram.written());
    }
    add_step(script, attacker_reliable + 28, match::encode(match::Desynced{}));
    add_step(script, attacker_reliable + 4, match::encode(match::Leave{}));
    return script;
}

class Siege {
public:
    Siege() {
        server_.add_transport(*honest_link_.server);
        reconnect();
        pass(4);
    }

    void attack(std::uint8_t action, std::span<const std::byte> message) {
        if (action % 4 == attacker_reconnects) reconnect();
        if (action % 4 <= attacker_unreliable && !message.empty()) {
            links_.back().client->send(peer_, action % 4 == attacker_reliable ? Channel::reliable : Channel::unreliable,
                                       message);
        }
        pass(action / 4 % 8);
        DETENT_ASSERT(!honest_.ending() && honest_.stats().desyncs == 0, "an honest client is not harmed");
    }

private:
    static AuthorityOptions options() {
        using namespace std::chrono_literals;
        const auto count = [next = std::uint8_t{0}](std::span<std::byte> token) mutable {
            token[0] = std::byte{next++};
        };
        return {.secure_random = count, .seat_hold = 1s, .timeout = 1s, .history = 2s, .fingerprint = Fingerprint{}};
    }

    void reconnect() {
        if (links_.size() == 8) return;
        server_.add_transport(*links_.emplace_back(make_local_link()).server);
        peer_ = links_.back().client->poll({})->peer;
    }

    void pass(int ticks) {
        for (int i = 0; i < ticks; ++i) {
            now_ += server_.until_next_tick();
            honest_.update(now_);
            server_.update(now_);
            while (links_.back().client->poll({})) {
            }
        }
    }

    LocalLink honest_link_ = make_local_link();
    std::deque<LocalLink> links_;
    Authority server_ = *Authority::create(game<test::Shooter>(), game<test::Shooter>().golden_setup(), options());
    // A spectator, since the tokens here are easy to guess.
    AnyMatchClient honest_{
        game<test::Shooter>(), *honest_link_.client, {.spectate = true, .fingerprint = Fingerprint{}}};
    PeerId peer_ = 0;
    Time now_{};
};

}  // namespace
}  // namespace detent::fuzz

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    detent::fuzz::add_seeds(*argc, *argv, {detent::fuzz::attack_seed()});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace detent::fuzz;
    std::span<const std::byte> bytes = as_bytes(data, size);
    Siege siege;
    for (int step = 0; step < 64 && !bytes.empty(); ++step) {
        const std::uint8_t action = take_byte(bytes);
        siege.attack(action, take_message(bytes));
    }
    return 0;
}
