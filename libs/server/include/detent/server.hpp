#pragma once

// The one loop behind a headless server, a fast run and a client's embedded server.

#include <detent/authority.hpp>
#include <detent/command_line.hpp>
#include <detent/udp_transport.hpp>

#include <atomic>
#include <thread>

namespace detent {

inline constexpr std::string_view default_replay_folder = "replays";

struct ServerOptions {
    /// The seed, the limits and the hooks. The server supplies `secure_random`.
    AuthorityOptions match{.seed = 1};

    std::optional<Address> listen{};       ///< Without it, no port is opened.
    std::optional<Address> advertise{};    ///< For the invite. Its port 0 stands for the one listened on.
    std::string identity_file{};           ///< Created if it is missing. Without it, each start has a new invite.
    std::optional<int> max_per_address{};  ///< By default 16 more than the game has seats, and at least 32.
    std::optional<Address> metrics{};      ///< Where to serve Prometheus.

    std::optional<std::uint32_t> ticks{};  ///< Stops after this many.
    bool fast = false;                     ///< Does not wait for the clock. Not with `listen`.
    bool quiet = false;                    ///< Logs only warnings.

    bool record = true;         ///< To a new file in `default_replay_folder`. If that fails, the match goes on.
    std::string record_file{};  ///< Records here instead. If this cannot be created, the server does not start.
    /// A recording in `default_replay_folder` ends when its disk has fewer bytes free. By default 1 GiB, or a
    /// twentieth of a smaller disk.
    std::optional<std::uint64_t> disk_reserve{};
};

/// Adds `--record` and `--no-record`, and returns the first.
Option declare_recording_options(Command command, ServerOptions& options);

/// Adds `--advertise`, `--identity`, `--metrics` and the limits on clients, which all but `--metrics` need
/// `opens_port`: the option, such as `--listen` or `--host`, by which the caller sets `options.listen`.
void declare_hosting_options(Command command, Option opens_port, ServerOptions& options);

/// Adds an option whose value is HOST:PORT.
Option address_option(Command command, std::string_view usage, std::optional<Address>& address, std::string_view help);

/// An authority with its transports, log and metrics. The log goes to standard error.
class Server {
public:
    /// `setup` is the canonical bytes of the game's Setup. The ports are open when this returns.
    [[nodiscard]] static Result<std::unique_ptr<Server>> create(const AnyGame& game, std::span<const std::byte> setup,
                                                                ServerOptions options);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    /// Empty unless it listens.
    [[nodiscard]] const std::optional<Invite>& invite() const;

    /// The client's end of a new connection inside this process. Call it before run().
    [[nodiscard]] std::unique_ptr<Transport> connect_locally();

    /// Plays until `stop` is set or the last tick has run, sleeping between ticks. Then it tells the clients.
    void run(const std::atomic<bool>& stop);

    /// Not while run() is under way on another thread.
    [[nodiscard]] const Authority& authority() const;

private:
    class Impl;
    explicit Server(std::unique_ptr<Impl> impl);

    std::unique_ptr<Impl> impl_;
};

/// A Server on a thread of its own, with one local player. A slow frame then delays nobody else.
class EmbeddedServer {
public:
    explicit EmbeddedServer(std::unique_ptr<Server> server);
    EmbeddedServer(const EmbeddedServer&) = delete;
    EmbeddedServer& operator=(const EmbeddedServer&) = delete;
    /// Stops the match, and tells any guests.
    ~EmbeddedServer();

    /// For the local player's MatchClient.
    [[nodiscard]] Transport& transport() { return *transport_; }
    [[nodiscard]] const std::optional<Invite>& invite() const { return server_->invite(); }

private:
    std::unique_ptr<Server> server_;
    std::unique_ptr<Transport> transport_;
    std::atomic<bool> stop_ = false;
    std::thread thread_;
};

}  // namespace detent
