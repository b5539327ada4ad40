#pragma once

#include <detent/any_game.hpp>
#include <detent/clock.hpp>
#include <detent/fingerprint.hpp>
#include <detent/player.hpp>
#include <detent/transport.hpp>

#include <functional>

namespace detent {

/// A tick that the authority has just run. The references last for the call that it is passed to.
struct ClosedTick {
    std::uint32_t number;
    Seats seats;            ///< As applied, stand-ins included.
    const AnyState& state;  ///< After the tick.
    std::uint64_t hash;     ///< Of `state`.
};

/// Something for the server's log. The texts are printable, hold no secret and last for the call.
struct Notice {
    enum class Kind : std::uint8_t {
        joined,    ///< As a player, or as a spectator if there is no seat.
        resumed,   ///< Reclaimed a seat.
        refused,   ///< A connection ended before it had joined.
        dropped,   ///< A player's connection ended, and the seat is held.
        left,      ///< Gone for good: by choice, as a spectator, or because the hold ran out.
        desynced,  ///< Reported a wrong hash for `tick`, and will be sent the server's state.
    };

    Kind kind = Kind::joined;
    std::optional<int> seat{};
    std::string_view name{};
    std::uint32_t tick = 0;
    std::string_view detail{};  ///< Why, for `refused`, `dropped` and `left`.
};

/// The notice as one line, such as `"Ada" (seat 2) dropped: the connection was lost`.
[[nodiscard]] std::string describe(const Notice& notice);

struct AuthorityOptions {
    std::uint64_t seed = 0;

    /// Fills its argument with bytes that nobody can guess, for resume tokens. Needed before add_transport().
    std::function<void(std::span<std::byte>)> secure_random{};

    int max_players = max_seats;  ///< Lowers the game's own limit.
    int max_spectators = 32;
    int max_pending = 64;  ///< Connections that have not yet asked to join. One more is refused.

    Time seat_hold = std::chrono::seconds(60);         ///< For a dropped player.
    Time input_hold = std::chrono::milliseconds(500);  ///< How long a stand-in repeats plain fields.
    Time timeout = std::chrono::seconds(10);           ///< A client that is silent for this long has dropped.
    Time history = std::chrono::seconds(60);           ///< A client that is further behind is too slow.

    /// Saves computing it, if you have it already.
    std::optional<Fingerprint> fingerprint{};

    /// Neither may call back into the authority, except for its const members.
    std::function<void(const ClosedTick&)> on_tick{};
    std::function<void(const Notice&)> on_notice{};
};

/// The totals count from the start of the match, and never fall.
struct AuthorityStats {
    int players = 0;  ///< Connected now.
    int held_seats = 0;
    int spectators = 0;
    Time mean_round_trip{};  ///< Over the clients connected now.
    Time worst_round_trip{};

    std::uint64_t ticks = 0;
    std::uint64_t dropped_ticks = 0;  ///< Wall time that the clock's cap discarded.
    std::uint64_t inputs = 0;         ///< One a tick for each connected player, from that player's first input on.
    std::uint64_t late_inputs = 0;    ///< Those of them that were stand-ins.
    std::uint64_t desyncs = 0;        ///< As reported by clients.
    std::uint64_t snapshots = 0;      ///< Sent, for joins and desyncs.
    std::uint64_t refused = 0;        ///< Connections that ended before they had joined.
    std::uint64_t expelled = 0;       ///< Clients that were too slow, too fast or broke the protocol.
    std::uint64_t bytes_sent = 0;     ///< On the wire.
    std::uint64_t bytes_received = 0;
};

/// The server's side of a match. It closes each tick on its own clock and never waits for a client. One thread at a
/// time may use it.
class Authority {
public:
    /// `setup` is the canonical bytes of the game's Setup. Fails as AnyGame::simulate does, or for a bad option.
    [[nodiscard]] static Result<Authority> create(const AnyGame& game, std::span<const std::byte> setup,
                                                  AuthorityOptions options);

    Authority(Authority&&) noexcept;
    Authority& operator=(Authority&&) noexcept;
    ~Authority();

    /// Accepts clients from `transport`, which must outlive the authority. There may be none, or several.
    void add_transport(Transport& transport);

    /// Reads the transports, runs the ticks that are due and sends them. The first call starts the clock. Call it
    /// when a tick is due; calling it also when a datagram arrives lets clients run a little closer to the server.
    TickClock::Due update(Time now);

    /// From the last update().
    [[nodiscard]] Time until_next_tick() const;

    /// Runs one tick at once, as update() would if exactly that much time had passed. Use one or the other.
    void step();

    /// Tells every client that the server is stopping, and runs no more ticks. A transport may need to be polled for
    /// a moment longer to deliver that, which update() still does.
    void stop();

    /// The number of the next tick, which is how many have run.
    [[nodiscard]] std::uint32_t tick() const;
    [[nodiscard]] const AnyState& state() const;
    [[nodiscard]] const Simulation& simulation() const;
    [[nodiscard]] const Fingerprint& fingerprint() const;
    /// One for each of the game's seats.
    [[nodiscard]] std::span<const Player> players() const;
    [[nodiscard]] AuthorityStats stats() const;

private:
    class Impl;
    explicit Authority(std::unique_ptr<Impl> impl);

    std::unique_ptr<Impl> impl_;
};

}  // namespace detent
