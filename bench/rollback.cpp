// A client's whole frame, from reading a datagram to sending one, against saving and hashing every re-run tick.

#include "compare.hpp"
#include "idle_game.hpp"

#include <detent/simulated_match.hpp>
#include <detent/synthetic_player.hpp>

#include <xxhash.h>

namespace detent::bench {
namespace {

using namespace std::chrono_literals;

constexpr int rollback_depth = 8;
constexpr int joining_frames = 600;
constexpr int taped_frames = 12'000;
constexpr Time frame_time(16'666'667);

/// Records what one client is sent, and then plays it back with no server or network to pay for.
class Tape final : public Transport {
public:
    explicit Tape(Transport& source) : source_(&source) {}

    void rewind() {
        source_ = nullptr;
        next_ = 0;
    }

    std::optional<TransportEvent> poll(Time now) override {
        if (source_ == nullptr) {
            if (next_ == entries_.size() || entries_[next_].time > now) return std::nullopt;
            const Entry& entry = entries_[next_++];
            return TransportEvent{entry.kind, 0, entry.channel, std::span(bytes_).subspan(entry.offset, entry.size)};
        }
        const std::optional<TransportEvent> event = source_->poll(now);
        if (!event) return event;
        entries_.push_back({now, event->kind, event->channel, bytes_.size(), event->payload.size()});
        bytes_.insert(bytes_.end(), event->payload.begin(), event->payload.end());
        return event;
    }
    void send(PeerId peer, Channel channel, std::span<const std::byte> payload) override {
        if (source_ != nullptr) source_->send(peer, channel, payload);
    }
    void flush() override {
        if (source_ != nullptr) source_->flush();
    }
    void disconnect(PeerId /*peer*/, Reason /*reason*/) override {}
    [[nodiscard]] LinkStats stats(PeerId /*peer*/) const override { return {}; }

private:
    struct Entry {
        Time time;
        TransportEvent::Kind kind;
        Channel channel;
        std::size_t offset;
        std::size_t size;
    };

    Transport* source_;
    std::vector<Entry> entries_;
    std::vector<std::byte> bytes_;
    std::size_t next_ = 0;
};

class TapedClient {
public:
    TapedClient()
        : match_(*SimulatedMatch::create(game<Idle>(), {}, {})),
          link_(match_->network().connect({.round_trip = 110ms})),
          tape_(*link_) {
        for (std::uint64_t seed = 1; seed < Idle::max_players; ++seed) {
            auto drive = [player = SyntheticPlayer(game<Idle>(), seed)](AnyMatchClient& other) mutable {
                player.drive(other);
            };
            match_->add_client({.options = {.max_prediction = 0s, .keep_previous = false}, .before_update = drive});
        }
        SyntheticPlayer player(game<Idle>(), 0);
        const Authority& server = match_->authority();
        client_.emplace(game<Idle>(), tape_);
        while (frame_ < taped_frames) {
            const std::span<const std::byte> input = player.next(server.simulation(), server.state(), 0, 0);
            inputs_.insert(inputs_.end(), input.begin(), input.end());
            match_->run_for(frame_time);
            run_frame();
            if (frame_ > joining_frames) rerun_ticks_ += client_->stats().last_rollback;
        }
    }

    /// The burst in which the tape restarts is slow, and only the best burst counts.
    void frame() {
        if (frame_ == taped_frames) {
            DETENT_ASSERT(client_->phase() == MatchPhase::playing && client_->stats().desyncs == 0, "the tape broke");
            tape_.rewind();
            client_.emplace(game<Idle>(), tape_);
            for (frame_ = 0; frame_ < joining_frames;) run_frame();
        }
        run_frame();
    }

    [[nodiscard]] double mean_depth() const { return 1.0 * rerun_ticks_ / (taped_frames - joining_frames); }

private:
    void run_frame() {
        constexpr std::size_t size = detail::flat_size<Idle::Input>();
        client_->set_input(std::span(inputs_).subspan(frame_ * size, size));
        client_->update(++frame_ * frame_time);
        keep(*client_);
    }

    std::unique_ptr<SimulatedMatch> match_;
    std::unique_ptr<Transport> link_;
    Tape tape_;
    std::optional<AnyMatchClient> client_;
    std::vector<std::byte> inputs_;
    int frame_ = 0;
    int rerun_ticks_ = 0;
};

/// Only the copies and hashes: it pays nothing for input or packets.
class SaveEveryTick {
public:
    SaveEveryTick() {
        for (Slot& slot : slots_) Idle::start(slot.state, {}, 1);
    }

    void frame() {
        Slot& live = slots_.back();
        live.state = slots_[first_++ % saved].state;
        for (std::size_t tick = 0; tick < rollback_depth; ++tick) {
            keep(live);
            Slot& slot = slots_[(first_ + tick) % saved];
            slot.state = live.state;
            keep(XXH3_64bits(&slot.state, sizeof slot.state));
        }
    }

private:
    static constexpr std::size_t saved = rollback_depth + 1;

    struct alignas(64) Slot {
        Idle::State state;
    };

    std::vector<Slot> slots_{saved + 1};
    std::size_t first_ = 0;
};

void rollback_frame() {
    TapedClient client;
    client.frame();
    SaveEveryTick baseline;
    report_at_most("8 / the ticks that the frames below really re-run", rollback_depth / client.mean_depth(), 1.01);
    compare({.work = "a frame that rolls back 8 ticks of 64 KiB, 8 players",
             .ours = {"detent", [&] { client.frame(); }},
             .peer = {"copy and XXH3 every tick", [&] { baseline.frame(); }},
             .target = 10});
}

const Suite rollback_suite("rollback", rollback_frame);

}  // namespace
}  // namespace detent::bench
