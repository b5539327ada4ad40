#pragma once

#include "evidence_keeper.hpp"
#include "guest.hpp"

#include <map>

namespace detent::match {

/// The server's connections, from their first message to their last: who is let in, and who is put out.
class Lobby {
public:
    /// Keeps references to all of these but `setup`.
    Lobby(const GameInfo& info, const AuthorityOptions& options, const ServerClock& clock, Seating& seating,
          AuthorityStats& stats, EvidenceKeeper& evidence, Bytes setup);

    void add_transport(Transport& transport) { transports_.push_back(&transport); }

    /// Handles what has arrived, up to a limit that a flood cannot raise.
    void receive();
    /// Ends the connections that are silent or too far behind, and the holds that have run out.
    void expire(const TickHistory& history);
    /// Sends everyone a round of ticks.
    void send(const TickHistory& history);
    void flush();
    /// Starts a snapshot of this state for those who need one, and puts a round of each download on the wire.
    void send_downloads(const TickHistory& history, const AnyState& state, const TickRow& row);
    /// Does one tick's share of the work on the evidence that clients have asked for.
    void prepare_evidence();
    /// Says goodbye to everyone, and to whoever comes later.
    void close();

    [[nodiscard]] bool empty() const { return guests_.empty(); }
    /// Adds what only the present connections know.
    void add_stats(AuthorityStats& stats) const;

private:
    void handle(std::size_t transport, const TransportEvent& event);
    void handle_message(Guest& guest, const TransportEvent& event);
    void handle(Guest& guest, const Hello& hello);
    void handle(Guest& guest, const Desynced& report);
    void handle(Guest& guest, const Leave& leave);
    [[nodiscard]] bool reclaim_seat(Guest& guest, const Hello& hello);
    void start_snapshots(const TickHistory& history, const AnyState& state, const TickRow& row);

    /// Tells the guest why, and then ends it.
    void dismiss(Guest& guest, Reason reason, std::string_view detail = {});
    void end(Guest& guest, std::string_view why, bool may_return);
    void notify(Notice::Kind kind, const Guest& guest, std::string_view detail = {}) const;
    void notify(const Notice& notice) const;
    [[nodiscard]] int count_seatless(bool joined) const;

    const GameInfo& info_;
    const AuthorityOptions& options_;
    const ServerClock& clock_;
    Seating& seating_;
    AuthorityStats& stats_;
    EvidenceKeeper& evidence_;
    Blob setup_;
    std::vector<Transport*> transports_;
    std::map<std::pair<std::size_t, PeerId>, Guest> guests_;
    std::optional<Time> last_snapshot_;
    bool closed_ = false;
};

}  // namespace detent::match
