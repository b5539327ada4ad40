#pragma once

#include <detent/authority.hpp>
#include <detent/udp_transport.hpp>

namespace detent::server {

/// Serves /metrics for Prometheus, from threads of its own. It holds only numbers.
class Metrics {
public:
    [[nodiscard]] static Result<std::unique_ptr<Metrics>> serve(const Address& address);
    Metrics(const Metrics&) = delete;
    Metrics& operator=(const Metrics&) = delete;
    ~Metrics();

    [[nodiscard]] std::uint16_t port() const;

    /// `ticks` have just run, in `work`.
    void record(int ticks, Time work, const AuthorityStats& match, const UdpStats& udp);

private:
    struct Exporter;
    explicit Metrics(std::unique_ptr<Exporter> exporter);

    std::unique_ptr<Exporter> exporter_;
};

}  // namespace detent::server
