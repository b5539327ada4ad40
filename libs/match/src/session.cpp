#include "session.hpp"

#include "bit_flip.hpp"

namespace detent::match {
namespace {

constexpr Time close_enough_to_play = std::chrono::milliseconds(250);
constexpr int max_datagrams_per_round = 4;

/// The tick that a position is in. A hostile server can push the clock anywhere.
TickNumber tick_at(double position) {
    return static_cast<TickNumber>(std::clamp(position, 0.0, static_cast<double>(max_counter)));
}

}  // namespace

Session::Session(const GameInfo& info, const MatchClientOptions& options, Transport& transport, EventTracker& events,
                 PeerId server, const Welcome& welcome, Time now)
    : info_(info),
      options_(options),
      transport_(transport),
      events_(events),
      server_(server),
      seat_(welcome.seat),
      max_prediction_(seat_ ? ticks(options.max_prediction) : 0),
      rules_(info.input_layout),
      clock_(info.ticks_per_second, now, welcome.wall_tick),
      outbox_(rules_, max_prediction_ + 2 * info.ticks_per_second + 8),
      ticks_(max_tick_record_size(info)),
      tick_length_(Time(std::chrono::seconds(1)) / info.ticks_per_second),
      next_keepalive_(now) {
    if (max_prediction_ > 0) forecast_.emplace(info, rules_, outbox_, *seat_, max_prediction_, welcome.input_hold);
}

Status Session::load_setup(const AnyGame& game, Bytes setup) {
    Result<std::unique_ptr<Simulation>> simulation = game.simulate(setup);
    if (!simulation) return Error{"a " + simulation.error().message};
    simulation_ = std::move(*simulation);
    return {};
}

Status Session::load_snapshot(const SnapshotStart& start, Bytes bytes) {
    if (!simulation_ || !awaits_snapshot_) return Error{"a snapshot that was not asked for"};
    const TickNumber earliest = timeline_ ? timeline_->confirmed_tick() : 0;
    if (start.tick < earliest || start.tick >= max_counter || start.first_piece < 0 ||
        start.first_piece >= max_counter || !outbox_.skip_to(start.onces_fired)) {
        return Error{"a snapshot from an impossible point in the match"};
    }
    Result<Snapshot> snapshot = read_snapshot(*simulation_, bytes);
    if (!snapshot) return snapshot.error();
    agreed_hash_ = snapshot->row.hash;
    if (timeline_) {
        timeline_->restart(std::move(*snapshot), start.tick);
    } else {
        timeline_.emplace(*simulation_, rules_, events_, options_.keep_previous, std::move(*snapshot), start.tick);
    }
    ticks_.restart(start.first_piece);
    ++snapshots_;
    awaits_snapshot_ = false;
    return {};
}

Status Session::receive_datagram(Bytes datagram) {
    ByteReader reader(datagram);
    const ServerHeader header = read_server_header(reader);
    if (!reader.ok()) return Error{"a malformed datagram"};
    if (!outbox_.sender().acknowledge(header.inputs)) return Error{"an acknowledgement of input that was never sent"};
    clock_.hear(header);
    PieceReader pieces(reader);
    while (const std::optional<Piece> piece = pieces.next()) ticks_.accept(*piece);
    if (!reader.ok()) return Error{"a malformed datagram"};
    return {};
}

Status Session::update(Time now) {
    now_ = now;
    clock_.advance(now);
    stats_.last_rollback = 0;
    bool has_news = false;
    if (playing_) {
        has_news = seat_ && clock_.in_touch() && outbox_.issue_through(tick_at(clock_.input_position()));
        if (Status played = play(); !played) return played;
    } else if (timeline_) {
        if (Status caught_up = catch_up(); !caught_up) return caught_up;
    }
    if (has_news || now >= next_keepalive_) send_round(now);
    return {};
}

Status Session::catch_up() {
    if (Status confirmed = confirm_up_to(max_counter); !confirmed) return confirmed;
    const TickNumber behind = clock_.server_tick() - timeline_->confirmed_tick();
    playing_ = clock_.ready() && behind <= std::max<TickNumber>(ticks(close_enough_to_play), 1);
    if (playing_ && forecast_) timeline_->start_predicting(*forecast_);
    return {};
}

Status Session::play() {
    const double position = forecast_ ? clock_.input_position() - options_.input_delay : clock_.playout_position();
    const TickNumber wanted = tick_at(position) + 1;
    if (Status confirmed = confirm_up_to(std::max(wanted, timeline_->shown_tick())); !confirmed) return confirmed;
    if (forecast_) {
        stats_.last_rollback = timeline_->predict_to(std::min(wanted, timeline_->confirmed_tick() + max_prediction_));
        stats_.rollbacks += stats_.last_rollback > 0 ? 1 : 0;
        stats_.rerun_ticks += static_cast<std::uint64_t>(stats_.last_rollback);
        if (!timeline_->stale()) events_.cancel_overdue(timeline_->confirmed_tick());
    }
    const TickNumber shown = timeline_->shown_tick();
    stats_.waiting = shown < wanted;
    fraction_ =
        shown == wanted ? static_cast<float>(std::clamp(position - static_cast<double>(wanted - 1), 0.0, 1.0)) : 1;
    return {};
}

Status Session::confirm_up_to(TickNumber goal) {
    goal = std::min(goal, timeline_->confirmed_tick() + options_.catch_up_budget);
    while (!awaits_snapshot_ && timeline_->confirmed_tick() < goal && ticks_.ready()) {
        const bool may_be_last = timeline_->confirmed_tick() + 1 == goal || !ticks_.has_more();
        const std::optional<std::uint64_t> hash = timeline_->confirm(ticks_.take(), {playing_, may_be_last});
        if (!hash) return Error{"a malformed tick"};
        const bool corrupts = options_.corrupt_at && !corrupted_ && timeline_->confirmed_tick() > *options_.corrupt_at;
        check(corrupts ? corrupt() : *hash);
    }
    if (ticks_.broken()) return Error{"a tick that is too large for this game"};
    return {};
}

std::uint64_t Session::corrupt() {
    corrupted_ = true;
    if (auto flipped = with_a_bit_flipped(*simulation_, timeline_->confirmed()))
        timeline_->replace_confirmed(std::move(flipped));
    return timeline_->confirmed().hash();
}

void Session::check(std::uint64_t hash) {
    const TickRow& row = timeline_->row();
    const TickNumber tick = timeline_->confirmed_tick() - 1;
    const bool plays = seat_ && outbox_.has_started_by(tick) && is_occupied(row.presence[*seat_]);
    const bool late = plays && row.stand_in[*seat_] != 0;
    ++stats_.confirmed_ticks;
    if (plays) {
        outbox_.confirm(slice(row.inputs, *seat_, rules_.size()));
        ++stats_.inputs;
        stats_.late_inputs += late ? 1 : 0;
    }

    const ConfirmedTick confirmed{
        static_cast<std::uint32_t>(tick), row.seats(), timeline_->confirmed(), hash, row.hash, late};
    if (options_.on_confirmed) options_.on_confirmed(confirmed);
    const std::uint64_t hash_before = std::exchange(agreed_hash_, row.hash);
    if (hash == row.hash) return;
    ++stats_.desyncs;
    awaits_snapshot_ = true;
    if (options_.on_desync) options_.on_desync(confirmed);
    const bool reports = reporter_.begin(*simulation_, confirmed, hash_before, seat_, now_);
    transport_.send(server_, Channel::reliable, encode(Desynced{confirmed.number, reports}));
}

void Session::send_round(Time now) {
    // Longer than any gap between frames that bring a new input, so that play sends one round a tick.
    next_keepalive_ = now + 7 * tick_length_ / 4;
    const ClientHeader header{++round_, std::min(clock_.stamp(), max_counter - 1), snapshots_, ticks_.ack()};
    outbox_.sender().begin_round(outbox_.log());
    bool more = true;
    for (int count = 0; more && count < max_datagrams_per_round; ++count) {
        datagram_.clear();
        write_header(datagram_, header);
        more = outbox_.sender().fill(outbox_.log(), datagram_);
        transport_.send(server_, Channel::unreliable, datagram_.written());
    }
}

MatchPhase Session::phase() const {
    if (playing_) return MatchPhase::playing;
    return timeline_ ? MatchPhase::catching_up : MatchPhase::downloading;
}

MatchClientStats Session::stats() const {
    MatchClientStats stats = stats_;
    stats.report_pending = reporter_.waiting();
    clock_.add_stats(stats, forecast_.has_value());
    if (timeline_) {
        stats.predicted_ticks =
            static_cast<int>(std::max<TickNumber>(timeline_->shown_tick() - timeline_->confirmed_tick(), 0));
    }
    return stats;
}

}  // namespace detent::match
