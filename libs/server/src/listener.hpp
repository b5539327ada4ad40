#pragma once

#include "log.hpp"

#include <detent/server.hpp>

namespace detent::server {

/// An open port, and the invite that leads to it.
struct Listener {
    std::unique_ptr<UdpTransport> transport;
    Invite invite;
};

/// `options.listen` must be set. Reads and writes the identity file, if there is one.
[[nodiscard]] Result<Listener> open_listener(const GameInfo& game, const ServerOptions& options, Log& log);

}  // namespace detent::server
