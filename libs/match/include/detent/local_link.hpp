#pragma once

#include <detent/transport.hpp>

#include <memory>

namespace detent {

/// Two ends of one connection inside a process, for an embedded server. Nothing is delayed or lost, and no port is
/// opened. The ends may be used on different threads. Destroying one disconnects the other.
struct LocalLink {
    std::unique_ptr<Transport> server;  ///< For Authority::add_transport().
    std::unique_ptr<Transport> client;
};

[[nodiscard]] LocalLink make_local_link();

}  // namespace detent
