#include "lobby.hpp"

#include "snapshot.hpp"

namespace detent::match {
namespace {

constexpr Time hello_timeout = std::chrono::seconds(5);
// Saving the state is the one cost here that grows with the game, so all who wait share a save.
constexpr Time snapshot_interval = std::chrono::milliseconds(250);
constexpr std::size_t events_per_guest = 64;

}  // namespace

Lobby::Lobby(const GameInfo& info, const AuthorityOptions& options, const ServerClock& clock, Seating& seating,
             AuthorityStats& stats, EvidenceKeeper& evidence, Bytes setup)
    : info_(info),
      options_(options),
      clock_(clock),
      seating_(seating),
      stats_(stats),
      evidence_(evidence),
      setup_(make_blob({setup.begin(), setup.end()})) {}

void Lobby::receive() {
    const std::size_t limit = events_per_guest * (guests_.size() + 16);
    for (std::size_t index = 0; index < transports_.size(); ++index) {
        for (std::size_t count = 0; count < limit; ++count) {
            const std::optional<TransportEvent> event = transports_[index]->poll(clock_.now);
            if (!event) break;
            handle(index, *event);
        }
    }
}

void Lobby::handle(std::size_t transport, const TransportEvent& event) {
    const std::pair key(transport, event.peer);
    if (event.kind == TransportEvent::Kind::connected) {
        Guest& guest =
            guests_.try_emplace(key, *transports_[transport], event.peer, clock_, info_.ticks_per_second).first->second;
        if (closed_) {
            dismiss(guest, Reason::stopped);
        } else if (count_seatless(false) > options_.max_pending) {
            dismiss(guest, Reason::full, "too many others are joining");
        }
        return;
    }
    const auto found = guests_.find(key);
    if (found == guests_.end() || found->second.ended) return;
    if (event.kind == TransportEvent::Kind::message) {
        handle_message(found->second, event);
    } else {
        // Only a Leave gives up a seat: the transport's reason need not be authenticated.
        end(found->second, describe(event.reason == Reason::bad_message ? event.reason : Reason::lost), true);
    }
}

void Lobby::handle_message(Guest& guest, const TransportEvent& event) {
    if (!guest.admit_message(clock_)) return dismiss(guest, Reason::too_fast);
    if (event.payload.size() > max_payload) return dismiss(guest, Reason::bad_message, "it was too large");
    if (event.channel == Channel::unreliable) {
        InputInbox* inbox = guest.seat ? &seating_.inbox(*guest.seat) : nullptr;
        if (guest.joined() && guest.receive_datagram(event.payload, clock_, inbox)) return;
        return dismiss(guest, Reason::bad_message, "a malformed datagram");
    }
    const Result<ClientMessage> message = decode_client_message(event.payload);
    if (!message) return dismiss(guest, Reason::bad_message, message.error().message);
    if (guest.joined() == std::holds_alternative<Hello>(*message) && !std::holds_alternative<Leave>(*message)) {
        return dismiss(guest, Reason::bad_message, "a client says hello first, and once");
    }
    std::visit([&](const auto& body) { this->handle(guest, body); }, *message);
}

void Lobby::handle(Guest& guest, const Hello& hello) {
    guest.name = printable(hello.name, max_name_size);
    if (hello.protocol != protocol_version) {
        return dismiss(guest, Reason::different_build,
                       "the client speaks protocol " + std::to_string(hello.protocol) + " and the server " +
                           std::to_string(protocol_version));
    }
    if (hello.fingerprint != *options_.fingerprint) {
        return dismiss(guest, Reason::different_build, explain_difference(hello.fingerprint, *options_.fingerprint));
    }
    const bool resumed = reclaim_seat(guest, hello);
    if (hello.spectate) {
        if (count_seatless(true) >= options_.max_spectators) {
            return dismiss(guest, Reason::full, "there is no room for another spectator");
        }
    } else if (!resumed) {
        guest.seat = seating_.claim(guest.name);
        if (!guest.seat) return dismiss(guest, Reason::full, "every seat is taken");
    }

    Welcome welcome;
    if (guest.seat) {
        welcome.seat = static_cast<std::uint16_t>(*guest.seat);
        welcome.token = seating_.token(*guest.seat);
    }
    welcome.wall_tick = clock_.tick + clock_.dropped;
    welcome.input_hold = static_cast<std::uint32_t>(to_whole_ticks(options_.input_hold, info_.ticks_per_second));
    welcome.size = setup_->size();
    guest.welcome(welcome, setup_);
    notify(resumed ? Notice::Kind::resumed : Notice::Kind::joined, guest);
}

bool Lobby::reclaim_seat(Guest& guest, const Hello& hello) {
    const std::optional<int> seat = hello.token && !hello.spectate ? seating_.find(*hello.token) : std::nullopt;
    if (!seat) return false;
    // A client that crashed is often back before its old connection has timed out.
    for (auto& [key, other] : guests_) {
        if (other.ended || other.seat != seat) continue;
        other.say_goodbye(Reason::replaced, describe(Reason::replaced));
        other.ended = true;
    }
    seating_.resume(*seat, guest.name);
    guest.seat = seat;
    return true;
}

void Lobby::handle(Guest& guest, const Desynced& report) {
    if (!guest.request_snapshot()) return;
    if (report.wants_evidence && guest.request_evidence(report.tick, clock_.now) == Guest::Request::too_soon) {
        guest.send_evidence(evidence_.refusal("this client asked the server for evidence too often"));
    }
    ++stats_.desyncs;
    notify({.kind = Notice::Kind::desynced, .seat = guest.seat, .name = guest.name, .tick = report.tick});
}

void Lobby::handle(Guest& guest, const Leave& /*leave*/) {
    guest.say_goodbye(Reason::left, describe(Reason::left));
    end(guest, {}, false);
}

void Lobby::dismiss(Guest& guest, Reason reason, std::string_view detail) {
    std::string why(describe(reason));
    if (!detail.empty()) why.append(": ").append(detail);
    if (reason == Reason::too_slow || reason == Reason::too_fast || reason == Reason::bad_message) ++stats_.expelled;
    guest.say_goodbye(reason, why);
    end(guest, why, reason != Reason::stopped);
}

void Lobby::end(Guest& guest, std::string_view why, bool may_return) {
    guest.ended = true;
    if (!guest.joined()) {
        ++stats_.refused;
        return notify(Notice::Kind::refused, guest, why);
    }
    const bool held = guest.seat && may_return && seating_.hold(*guest.seat, clock_.now + options_.seat_hold);
    if (guest.seat && !may_return) seating_.release(*guest.seat);
    notify(held ? Notice::Kind::dropped : Notice::Kind::left, guest, why);
}

void Lobby::expire(const TickHistory& history) {
    for (auto& [key, guest] : guests_) {
        if (guest.ended) continue;
        const Time patience = guest.joined() ? options_.timeout : std::min(options_.timeout, hello_timeout);
        if (clock_.tick - guest.last_heard_tick() > to_whole_ticks(patience, info_.ticks_per_second)) {
            dismiss(guest, Reason::lost, "the server heard nothing for too long");
        } else if (guest.is_behind(history)) {
            dismiss(guest, Reason::too_slow);
        }
    }
    while (const std::optional<int> seat = seating_.expired(clock_.now)) {
        notify({.kind = Notice::Kind::left,
                .seat = seat,
                .name = seating_.players()[*seat].name,
                .tick = static_cast<std::uint32_t>(clock_.tick),
                .detail = "the seat's hold ran out"});
        seating_.release(*seat);
    }
}

void Lobby::start_snapshots(const TickHistory& history, const AnyState& state, const TickRow& row) {
    if (last_snapshot_ && clock_.now - *last_snapshot_ < snapshot_interval) return;
    Blob snapshot;
    for (auto& [key, guest] : guests_) {
        if (guest.ended || !guest.snapshot_is_due(clock_.now)) continue;
        if (!snapshot) snapshot = make_blob(write_snapshot(state, row));
        const std::int64_t onces_fired = guest.seat ? seating_.inbox(*guest.seat).onces_fired() : 0;
        guest.send_snapshot({clock_.tick, history.log().end(), onces_fired, snapshot->size()}, snapshot, clock_.now);
        last_snapshot_ = clock_.now;
        ++stats_.snapshots;
    }
}

void Lobby::send(const TickHistory& history) {
    for (auto& [key, guest] : guests_) {
        if (guest.joined() && !guest.ended) guest.send(clock_, history, seating_);
    }
}

void Lobby::send_downloads(const TickHistory& history, const AnyState& state, const TickRow& row) {
    start_snapshots(history, state, row);
    std::vector<TransferSender*> senders;
    for (auto& [key, guest] : guests_) {
        if (guest.ended || guest.transfers().empty()) continue;
        senders.emplace_back(&guest.transfers())->begin_round(clock_.now);
    }
    if (senders.empty()) return;
    // A message each in turn, so that what a slow link cannot take goes to the others.
    for (TransferBudget budget(info_.ticks_per_second); !senders.empty();) {
        std::erase_if(senders, [&](TransferSender* sender) { return !sender->send_next(budget); });
    }
    flush();
}

void Lobby::flush() {
    for (auto entry = guests_.begin(); entry != guests_.end();) {
        const Guest& guest = entry->second;
        if (guest.ended) {
            stats_.bytes_sent += guest.link().bytes_sent;
            stats_.bytes_received += guest.link().bytes_received;
        }
        entry = guest.ended ? guests_.erase(entry) : std::next(entry);
    }
    for (Transport* transport : transports_) transport->flush();
}

void Lobby::prepare_evidence() {
    // From the earliest on, one pass through the ticks serves everyone.
    std::optional<std::uint32_t> earliest;
    for (const auto& [key, guest] : guests_) {
        if (const auto tick = guest.wanted_evidence()) earliest = std::min(*tick, earliest.value_or(*tick));
    }
    const Blob evidence = earliest ? evidence_.work_towards(*earliest) : nullptr;
    if (!evidence) return;
    for (auto& [key, guest] : guests_) {
        if (guest.wanted_evidence() == earliest) guest.send_evidence(evidence);
    }
}

void Lobby::close() {
    closed_ = true;
    for (auto& [key, guest] : guests_) {
        if (!guest.ended) dismiss(guest, Reason::stopped);
    }
    flush();
}

void Lobby::add_stats(AuthorityStats& stats) const {
    int count = 0;
    for (const auto& [key, guest] : guests_) {
        stats.bytes_sent += guest.link().bytes_sent;
        stats.bytes_received += guest.link().bytes_received;
        if (guest.ended || !guest.joined()) continue;
        ++count;
        ++(guest.seat ? stats.players : stats.spectators);
        stats.mean_round_trip += guest.link().round_trip;
        stats.worst_round_trip = std::max(stats.worst_round_trip, guest.link().round_trip);
    }
    stats.mean_round_trip /= std::max(count, 1);
    stats.held_seats =
        static_cast<int>(std::ranges::count(seating_.players(), Player::Status::dropped, &Player::status));
}

int Lobby::count_seatless(bool joined) const {
    return static_cast<int>(std::ranges::count_if(guests_, [&](const auto& entry) {
        return !entry.second.ended && !entry.second.seat && entry.second.joined() == joined;
    }));
}

void Lobby::notify(Notice::Kind kind, const Guest& guest, std::string_view detail) const {
    notify({kind, guest.seat, guest.name, static_cast<std::uint32_t>(clock_.tick), detail});
}

void Lobby::notify(const Notice& notice) const {
    if (options_.on_notice) options_.on_notice(notice);
}

}  // namespace detent::match
