#pragma once

#include "client_clock.hpp"
#include "desync_reporter.hpp"
#include "messages.hpp"
#include "stream_receiver.hpp"
#include "timeline.hpp"

namespace detent::match {

/// A client's match from the server's welcome on: the unreliable channel, and the states that it drives.
/// An error from any member names what the server sent that was wrong.
class Session {
public:
    /// Keeps references to the first four.
    Session(const GameInfo& info, const MatchClientOptions& options, Transport& transport, EventTracker& events,
            PeerId server, const Welcome& welcome, Time now);

    Status load_setup(const AnyGame& game, Bytes setup);
    Status load_snapshot(const SnapshotStart& start, Bytes bytes);
    /// Only while `reporter().waiting()`.
    Status load_evidence(Bytes bytes) { return reporter_.finish(*simulation_, bytes); }
    Status receive_datagram(Bytes datagram);

    bool set_input(Bytes input) { return outbox_.set(input, playing_ && seat_); }
    /// One frame's work, after receiving.
    Status update(Time now);

    [[nodiscard]] MatchPhase phase() const;
    [[nodiscard]] std::optional<int> seat() const { return seat_; }
    [[nodiscard]] std::optional<Timeline>& timeline() { return timeline_; }
    [[nodiscard]] DesyncReporter& reporter() { return reporter_; }
    [[nodiscard]] float fraction() const { return fraction_; }
    [[nodiscard]] MatchClientStats stats() const;

private:
    Status catch_up();
    Status play();
    Status confirm_up_to(TickNumber goal);
    /// Gives the confirmed state's new hash.
    [[nodiscard]] std::uint64_t corrupt();
    void check(std::uint64_t hash);
    void send_round(Time now);
    [[nodiscard]] TickNumber ticks(Time time) const { return to_whole_ticks(time, info_.ticks_per_second); }

    const GameInfo& info_;
    const MatchClientOptions& options_;
    Transport& transport_;
    EventTracker& events_;
    PeerId server_;
    std::optional<int> seat_;
    TickNumber max_prediction_;

    InputRules rules_;
    ClientClock clock_;
    InputOutbox outbox_;
    RecordReceiver ticks_;
    std::optional<Forecast> forecast_;
    std::unique_ptr<Simulation> simulation_;
    std::optional<Timeline> timeline_;

    DesyncReporter reporter_{options_};
    std::uint64_t agreed_hash_ = 0;
    bool corrupted_ = false;
    Time now_{};

    std::int64_t snapshots_ = 0;
    bool awaits_snapshot_ = true;
    bool playing_ = false;
    float fraction_ = 1;
    MatchClientStats stats_;

    ByteWriter datagram_;
    std::uint8_t round_ = 0;
    Time tick_length_;
    Time next_keepalive_;
};

}  // namespace detent::match
