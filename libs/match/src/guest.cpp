#include "guest.hpp"

namespace detent::match {
namespace {

// An honest client sends at most four datagrams and one new input a tick, and each counts.
constexpr double messages_per_tick = 6;
constexpr double spare_messages_per_second = 20;
// What queued up while the server was stalled arrives all at once.
constexpr double burst_seconds = 5;

constexpr Time snapshot_interval_per_guest = std::chrono::seconds(1);
constexpr Time evidence_interval_per_guest = std::chrono::seconds(5);

}  // namespace

Guest::Guest(Transport& transport, PeerId peer, const ServerClock& clock, int ticks_per_second)
    : transport_(transport),
      peer_(peer),
      last_heard_(clock.now),
      last_heard_tick_(clock.tick),
      messages_per_second_(messages_per_tick * ticks_per_second + spare_messages_per_second),
      allowance_(messages_per_second_),
      transfers_(transport, peer, ticks_per_second),
      next_snapshot_(clock.now) {}

bool Guest::admit_message(const ServerClock& clock) {
    const double earned = std::chrono::duration<double>(clock.now - last_heard_).count() * messages_per_second_;
    last_heard_ = clock.now;
    last_heard_tick_ = clock.tick;
    allowance_ = std::min(allowance_ + earned, burst_seconds * messages_per_second_) - 1;
    return allowance_ >= 0;
}

bool Guest::receive_datagram(Bytes datagram, const ServerClock& clock, InputInbox* inbox) {
    ByteReader reader(datagram);
    const ClientHeader header = read_client_header(reader);
    if (!reader.ok() || header.snapshots > snapshots_sent_) return false;
    snapshots_loaded_ = std::max(snapshots_loaded_, header.snapshots);
    if (is_streaming() && header.snapshots == snapshots_sent_ && !ticks_.acknowledge(header.ticks)) return false;
    note_arrival(header, clock);

    PieceReader pieces(reader);
    while (const std::optional<Piece> piece = pieces.next()) {
        if (inbox == nullptr) return false;
        const InputInbox::Receipt receipt = inbox->receive(*piece, clock.tick);
        if (receipt == InputInbox::Receipt::malformed) return false;
        if (receipt == InputInbox::Receipt::fresh) allowance_ -= 1;
    }
    return reader.ok();
}

void Guest::note_arrival(const ClientHeader& header, const ServerClock& clock) {
    if (header.stamp <= last_stamp_) return;
    // This round also carries the inputs of those that were lost just before it, and they have waited longer.
    const std::int64_t lost =
        std::min<std::int64_t>(static_cast<std::uint8_t>(header.round - last_round_ - 1), covered_losses);
    const std::int64_t slack = header.stamp - lost * parts_per_tick - clock.arrival;
    // After a stall the older datagrams have been waiting for this server, which says nothing about the network.
    slack_ = clock.stalled ? slack : std::min(slack, slack_.value_or(slack));
    last_stamp_ = header.stamp;
    last_round_ = header.round;
}

void Guest::welcome(const Welcome& message, Blob setup) {
    joined_ = true;
    wants_snapshot_ = true;
    transfers_.queue(message, std::move(setup));
}

bool Guest::request_snapshot() {
    // The datagram that says that the last one was loaded may be behind this request, so that cannot be required.
    if (wants_snapshot_ || transfers_.holds<SnapshotStart>()) return false;
    wants_snapshot_ = true;
    return true;
}

void Guest::send_snapshot(const SnapshotStart& start, Blob snapshot, Time now) {
    transfers_.queue(start, std::move(snapshot));
    ticks_.restart(start.first_piece);
    ++snapshots_sent_;
    wants_snapshot_ = false;
    next_snapshot_ = now + snapshot_interval_per_guest;
}

Guest::Request Guest::request_evidence(std::uint32_t tick, Time now) {
    if (wanted_evidence_ || transfers_.holds<EvidenceStart>()) return Request::ignored;
    if (now < next_evidence_) return Request::too_soon;
    next_evidence_ = now + evidence_interval_per_guest;
    wanted_evidence_ = tick;
    return Request::accepted;
}

void Guest::send_evidence(Blob evidence) {
    const EvidenceStart start{evidence->size()};
    transfers_.queue(start, std::move(evidence));
    wanted_evidence_.reset();
}

bool Guest::is_behind(const TickHistory& history) const {
    return snapshots_sent_ > 0 && ticks_.base() < history.oldest();
}

void Guest::send(const ServerClock& clock, const TickHistory& history, Seating& seating) {
    const ServerHeader header{clock.tick, clock.dropped, std::exchange(slack_, std::nullopt),
                              seat ? seating.inbox(*seat).ack() : Ack{}};
    if (is_streaming()) ticks_.begin_round(history.log());
    bool more = true;
    for (int count = 0; more && count < history.datagrams_per_round(); ++count) {
        datagram_.clear();
        write_header(datagram_, header);
        more = is_streaming() && ticks_.fill(history.log(), datagram_);
        transport_.send(peer_, Channel::unreliable, datagram_.written());
    }
    link_ = transport_.stats(peer_);
    if (link_.reliable_backlog < SendWindow::largest) send_players(seating);
}

void Guest::send_players(const Seating& seating) {
    if (players_version_ == seating.version()) return;
    for (std::uint16_t index = 0; const Player& player : seating.players()) {
        if (seating.version_of(index) > players_version_) {
            const PlayerChanged change{index, player.status, Name::truncated(player.name)};
            transport_.send(peer_, Channel::reliable, encode(change));
        }
        ++index;
    }
    players_version_ = seating.version();
}

void Guest::say_goodbye(Reason reason, std::string_view text) {
    transport_.send(peer_, Channel::reliable, encode(Goodbye{reason, decltype(Goodbye::text)::truncated(text)}));
    transport_.disconnect(peer_, reason);
}

}  // namespace detent::match
