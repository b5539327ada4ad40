#pragma once

// The client's side of a match, for any game. With the game's type at hand, use MatchClient.

#include <detent/any_game.hpp>
#include <detent/fingerprint.hpp>
#include <detent/player.hpp>
#include <detent/transport.hpp>

#include <functional>

namespace detent {

struct DesyncReport;

/// Every event is given first as `predicted`, once, which is when to play it. Then it is given once more, as
/// `confirmed` or `cancelled`. An event that nobody foresaw is predicted and confirmed in the same update.
enum class EventStatus : std::uint8_t { predicted, confirmed, cancelled };

struct AnyEvent {
    EventStatus status = EventStatus::predicted;
    EventKey key;
    std::uint32_t tick = 0;
    std::span<const std::byte> payload;  ///< For event_from().
};

/// A tick that the server has closed and this client has run. The references last for the call that it is passed to.
struct ConfirmedTick {
    std::uint32_t number;
    Seats seats;
    const AnyState& state;      ///< This client's, after the tick.
    std::uint64_t hash;         ///< Of `state`.
    std::uint64_t server_hash;  ///< If it differs, this is a desync.
    bool own_input_late;        ///< The server used a stand-in for this client's seat.
};

struct MatchClientOptions {
    std::string name = "player";
    bool spectate = false;  ///< A spectator has no seat and does not predict.

    /// From an earlier connection, to reclaim its seat. With one that has expired, the client gets a new seat.
    std::optional<ResumeToken> resume_token{};

    /// Ticks from set_input() until it shows, up to a second's worth. Each one shortens every rollback by a tick.
    int input_delay = 0;
    /// How far to run past the last confirmed tick, up to 4 s. Beyond it this client waits. Zero turns prediction off.
    Time max_prediction = std::chrono::seconds(1);
    /// The most confirmed ticks that one update() runs.
    int catch_up_budget = 32;
    /// False saves a copy of the state per tick when prediction is off; previous_state() is then state().
    bool keep_previous = true;

    Time timeout = std::chrono::seconds(10);            ///< Of silence from the server.
    std::size_t max_download = std::size_t{256} << 20;  ///< The most bytes to accept for a setup or a state.

    /// Saves computing it, if you have it already.
    std::optional<Fingerprint> fingerprint{};

    /// None of these may call back into the client, except for its const members.
    std::function<void(const ResumeToken&)> on_seated{};  ///< The time to store the token.
    std::function<void(const ConfirmedTick&)> on_confirmed{};
    /// After a wrong hash the client tells the server, confirms nothing until it has the server's state, and plays on.
    std::function<void(const ConfirmedTick&)> on_desync{};
    /// About a second later, with both sides' evidence; or with what there is, when the connection ends or the client
    /// is destroyed. Repeats are rate-limited. See `report_saver()` in the server library, and
    /// <detent/desync_report.hpp>.
    std::function<void(const DesyncReport&)> on_report{};

    /// To provoke a desync: flips one bit in the result of this tick, or of the first one confirmed after it.
    std::optional<std::uint32_t> corrupt_at{};
};

enum class MatchPhase : std::uint8_t {
    connecting,
    downloading,  ///< The setup and a snapshot.
    catching_up,  ///< Running the ticks since the snapshot. From here on there is a state.
    playing,      ///< Or watching.
    ended,        ///< The last state, if there was one, stays readable.
};

struct Ending {
    Reason reason = Reason::lost;
    std::string message;  ///< Printable, and meant for the player.
};

struct MatchClientStats {
    LinkStats link;
    Time input_slack{};             ///< How early the server last said that input arrives. Negative is late.
    float clock_rate = 1;           ///< Above 1 while this client is gaining on the server.
    float downloaded = 0;           ///< How much of the setup or snapshot now arriving is here, from 0 to 1.
    int predicted_ticks = 0;        ///< How far state() is past confirmed_state().
    int last_rollback = 0;          ///< The ticks that the last update() ran again.
    bool waiting = false;           ///< The last update() wanted a tick, and lacked the server's word to run it.
    bool report_pending = false;    ///< A desync report waits for the server's evidence.
    std::uint32_t server_tick = 0;  ///< The latest heard of.

    std::uint64_t confirmed_ticks = 0;  ///< Each was checked against the server's hash.
    std::uint64_t rollbacks = 0;
    std::uint64_t rerun_ticks = 0;
    std::uint64_t inputs = 0;       ///< Confirmed ticks since this client's first input.
    std::uint64_t late_inputs = 0;  ///< Those of them on which the server used a stand-in.
    std::uint64_t desyncs = 0;
    std::uint64_t reanchors = 0;  ///< Times that the clock jumped instead of drifting.
};

/// Joins the match at the other end of a transport. Each frame, call set_input() and update(), then draw. One thread at
/// a time may use it. Whatever it returns by reference is valid until the next update().
class AnyMatchClient {
public:
    /// `transport` must outlive the client. An option out of its range asserts; every other failure shows as ending().
    AnyMatchClient(const AnyGame& game, Transport& transport, MatchClientOptions options = {});
    AnyMatchClient(AnyMatchClient&&) noexcept;
    AnyMatchClient& operator=(AnyMatchClient&&) noexcept;
    /// Says nothing to the server, which will hold the seat.
    ~AnyMatchClient();

    /// Plain and Sticky fields hold until the next call. Each Once that is not empty fires once per call, however
    /// calls and ticks interleave. False if a Once was refused: the client is not playing, or 256 are on their way.
    bool set_input(std::span<const std::byte> flat_input);

    /// Reads the transport, confirms, rolls back, predicts and sends.
    void update(Time now);

    /// Gives up the seat and ends. A transport may need to be polled for a moment longer, which update() still does.
    void leave();

    [[nodiscard]] MatchPhase phase() const;
    /// Empty until the phase is `ended`.
    [[nodiscard]] const std::optional<Ending>& ending() const;
    /// Empty for a spectator, and while connecting.
    [[nodiscard]] std::optional<int> seat() const;
    /// One for each of the game's seats.
    [[nodiscard]] std::span<const Player> players() const;
    [[nodiscard]] MatchClientStats stats() const;
    /// What the last update() produced, in order. Ticks run while catching up on a join produce none.
    [[nodiscard]] std::span<const AnyEvent> events() const;

    /// The members below need this to be true.
    [[nodiscard]] bool has_state() const;

    [[nodiscard]] const Simulation& simulation() const;
    /// What to draw: the state after tick() ticks, predicted unless prediction is off.
    [[nodiscard]] const AnyState& state() const;
    [[nodiscard]] std::uint32_t tick() const;
    /// The state a tick earlier, as it was shown, so that blending from it also smooths a correction.
    [[nodiscard]] const AnyState& previous_state() const;
    /// How far to blend from previous_state() to state(), from 0 to 1.
    [[nodiscard]] float fraction() const;
    /// The state after confirmed_tick() ticks, which no rollback will change.
    [[nodiscard]] const AnyState& confirmed_state() const;
    [[nodiscard]] std::uint32_t confirmed_tick() const;

    /// Replaces the confirmed state with these canonical bytes, to provoke a desync in a test.
    Status tamper(std::span<const std::byte> state);

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace detent
