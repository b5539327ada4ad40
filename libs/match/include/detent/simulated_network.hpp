#pragma once

#include <detent/link_conditions.hpp>

#include <memory>

namespace detent {

/// One server and its clients, in simulated time. The same seed and the same calls give the same run. It acknowledges,
/// resends and pings as the UDP transport does, and counts the same bytes.
class SimulatedNetwork {
public:
    explicit SimulatedNetwork(std::uint64_t seed);
    SimulatedNetwork(const SimulatedNetwork&) = delete;
    SimulatedNetwork& operator=(const SimulatedNetwork&) = delete;
    ~SimulatedNetwork();

    [[nodiscard]] Transport& server();

    /// A new client's end, which the network must outlive. Destroying it is a crash: the server hears nothing.
    [[nodiscard]] std::unique_ptr<Transport> connect(const LinkConditions& conditions);

    /// `client` came from connect(). Applies to datagrams sent from now on.
    void set_conditions(const Transport& client, const LinkConditions& conditions);

    /// Moves the network's own clock forward. The transports ignore the time that poll() is given, so each machine's
    /// clock may be skewed.
    void advance_to(Time now);

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace detent
