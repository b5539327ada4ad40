#include "listener.hpp"

#include <algorithm>

namespace detent::server {
namespace {

ListenOptions listen_limits(const GameInfo& game, const ServerOptions& options) {
    const int seats = std::min(game.max_players, options.match.max_players);
    ListenOptions limits;
    // A player who restarts has two connections until the old one times out.
    limits.max_connections = 2 * seats + options.match.max_spectators + limits.max_pending;
    limits.max_per_address = options.max_per_address.value_or(std::max(seats + 16, limits.max_per_address));
    limits.messages_per_second = std::max(limits.messages_per_second, 8 * game.ticks_per_second);
    limits.timeouts.silence = options.match.timeout;
    return limits;
}

Result<std::unique_ptr<UdpTransport>> listen_as(const Identity& identity, const Address& address,
                                                const ListenOptions& limits, Log& log) {
    if (address.port == 0 && identity.port != 0) {
        auto again = listen_udp({address.host, identity.port}, identity, limits);
        if (again) return again;
        log.warn(again.error().message + "; on another port, the old invite will not work");
    }
    return listen_udp(address, identity, limits);
}

Address invite_address(const ServerOptions& options, std::uint16_t port, Log& log) {
    Address address = options.advertise.value_or(Address{options.listen->host});
    if (address.port == 0) address.port = port;
    if (address.host == "0.0.0.0") {
        address.host = local_host();
        log.info("the invite names " + address.host + "; for players beyond this network, use --advertise");
    }
    return address;
}

}  // namespace

Result<Listener> open_listener(const GameInfo& game, const ServerOptions& options, Log& log) {
    const bool kept = !options.identity_file.empty();
    Result<Identity> identity = kept ? load_or_generate_identity(options.identity_file) : Identity::generate();
    if (!identity) return identity.error();
    auto transport = listen_as(*identity, *options.listen, listen_limits(game, options), log);
    if (!transport) return transport.error();

    const std::uint16_t port = (*transport)->port();
    // With a fixed port, an existing file is never written, so it may be read-only.
    if (kept && identity->port != port && (identity->port == 0 || options.listen->port == 0)) {
        identity->port = port;
        if (const Status saved = save_identity(*identity, options.identity_file); !saved) return saved.error();
    }
    log.info("listening on UDP " + Address{options.listen->host, port}.text());
    return Listener{std::move(*transport), identity->invite(invite_address(options, port, log))};
}

}  // namespace detent::server
