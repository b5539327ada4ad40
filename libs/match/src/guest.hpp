#pragma once

#include "datagrams.hpp"
#include "seating.hpp"
#include "stream_sender.hpp"
#include "tick_history.hpp"
#include "transfer.hpp"

namespace detent::match {

/// Where the server's clock stands.
struct ServerClock {
    Time now{};
    TickNumber tick = 0;  ///< The next to close.
    std::int64_t dropped = 0;
    /// In parts of a wall tick. What arrives now is in time for any tick from this one on.
    std::int64_t arrival = 0;
    bool stalled = false;  ///< More than one tick is due.
};

/// The server's end of one connection.
class Guest {
public:
    Guest(Transport& transport, PeerId peer, const ServerClock& clock, int ticks_per_second);

    /// Counts a message against the rate limit. False if it is one too many.
    [[nodiscard]] bool admit_message(const ServerClock& clock);
    /// `inbox` is null for a spectator. False if the datagram breaks the protocol.
    [[nodiscard]] bool receive_datagram(Bytes datagram, const ServerClock& clock, InputInbox* inbox);

    void welcome(const Welcome& message, Blob setup);

    /// False if one is already wanted or on its way.
    bool request_snapshot();
    [[nodiscard]] bool snapshot_is_due(Time now) const { return wants_snapshot_ && now >= next_snapshot_; }
    void send_snapshot(const SnapshotStart& start, Blob snapshot, Time now);

    enum class Request : std::uint8_t { accepted, too_soon, ignored };
    /// It is ignored if the last one has not been answered, so a client cannot make answers pile up.
    [[nodiscard]] Request request_evidence(std::uint32_t tick, Time now);
    [[nodiscard]] std::optional<std::uint32_t> wanted_evidence() const { return wanted_evidence_; }
    void send_evidence(Blob evidence);

    /// Sends one round of ticks, and changes to the players.
    void send(const ServerClock& clock, const TickHistory& history, Seating& seating);
    [[nodiscard]] TransferSender& transfers() { return transfers_; }
    void say_goodbye(Reason reason, std::string_view text);

    [[nodiscard]] bool joined() const { return joined_; }
    [[nodiscard]] bool is_behind(const TickHistory& history) const;
    /// Silence is counted in ticks run, so that a stall of the server is not held against the client.
    [[nodiscard]] TickNumber last_heard_tick() const { return last_heard_tick_; }
    /// As of the last round, since a transport forgets a peer that has gone.
    [[nodiscard]] const LinkStats& link() const { return link_; }

    std::optional<int> seat;
    std::string name;
    bool ended = false;

private:
    void note_arrival(const ClientHeader& header, const ServerClock& clock);
    void send_players(const Seating& seating);
    [[nodiscard]] bool is_streaming() const { return snapshots_sent_ > 0 && snapshots_loaded_ == snapshots_sent_; }

    Transport& transport_;
    PeerId peer_;
    LinkStats link_;
    Time last_heard_;
    TickNumber last_heard_tick_;
    double messages_per_second_;
    double allowance_;
    bool joined_ = false;

    TransferSender transfers_;
    bool wants_snapshot_ = false;
    Time next_snapshot_;
    std::optional<std::uint32_t> wanted_evidence_;
    Time next_evidence_ = Time::min();
    std::int64_t snapshots_sent_ = 0;
    std::int64_t snapshots_loaded_ = 0;
    std::uint64_t players_version_ = 0;

    StreamSender ticks_;
    ByteWriter datagram_;
    std::int64_t last_stamp_ = -1;
    std::uint8_t last_round_ = 0;
    std::optional<std::int64_t> slack_;
};

}  // namespace detent::match
