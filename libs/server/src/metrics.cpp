#include "metrics.hpp"

#include <prometheus/collectable.h>
#include <prometheus/exposer.h>
#include <prometheus/histogram.h>
#include <prometheus/metric_family.h>

#include <mutex>

namespace detent::server {
namespace {

using prometheus::MetricFamily;
using prometheus::MetricType;

double in_seconds(Time time) { return std::chrono::duration<double>(time).count(); }

MetricFamily counter(const std::string& name, std::string help, std::uint64_t value) {
    prometheus::ClientMetric metric;
    metric.counter.value = static_cast<double>(value);
    return {"detent_" + name + "_total", std::move(help), MetricType::Counter, {metric}};
}

MetricFamily gauge(const std::string& name, std::string help, double value) {
    prometheus::ClientMetric metric;
    metric.gauge.value = value;
    return {"detent_" + name, std::move(help), MetricType::Gauge, {metric}};
}

/// The latest numbers. The loop only copies them in, and a scrape does the formatting.
class Readings final : public prometheus::Collectable {
public:
    void record(int ticks, Time work, const AuthorityStats& match, const UdpStats& udp) {
        for (int i = 0; i < ticks; ++i) tick_time_.Observe(in_seconds(work) / ticks);
        const std::scoped_lock lock(mutex_);
        latest_ = {match, udp};
    }

    [[nodiscard]] std::vector<MetricFamily> Collect() const override {
        const auto [match, udp] = latest();
        return {
            {"detent_tick_seconds",
             "Time to receive, step, hash and send a tick",
             MetricType::Histogram,
             {tick_time_.Collect()}},
            counter("ticks", "Ticks run", match.ticks),
            counter("dropped_ticks", "Ticks of wall time discarded because the server fell behind",
                    match.dropped_ticks),
            gauge("players", "Players connected", match.players),
            gauge("held_seats", "Seats held for players who dropped", match.held_seats),
            gauge("spectators", "Spectators connected", match.spectators),
            gauge("round_trip_seconds", "Mean round trip of the clients", in_seconds(match.mean_round_trip)),
            gauge("worst_round_trip_seconds", "Longest round trip of any client", in_seconds(match.worst_round_trip)),
            counter("inputs", "Inputs due from connected players", match.inputs),
            counter("late_inputs", "Inputs replaced by a stand-in", match.late_inputs),
            counter("desyncs", "Wrong hashes that clients reported", match.desyncs),
            counter("snapshots", "Snapshots sent", match.snapshots),
            counter("sent_bytes", "Bytes sent, with all headers", udp.bytes_sent),
            counter("received_bytes", "Bytes received, with all headers", udp.bytes_received),
            counter("dropped_datagrams", "Datagrams that were forged, malformed, stray or over the rate",
                    udp.dropped_datagrams),
            counter("wrong_invites", "Requests to connect with a wrong invite", udp.wrong_invites),
            counter("refused_clients", "Other attempts to join that were refused or did not finish",
                    udp.turned_away + udp.failed_handshakes + match.refused),
            counter("expelled_clients", "Clients that were too slow, too fast or broke the protocol", match.expelled),
        };
    }

private:
    [[nodiscard]] std::pair<AuthorityStats, UdpStats> latest() const {
        const std::scoped_lock lock(mutex_);
        return latest_;
    }

    prometheus::Histogram tick_time_{
        {50e-6, 100e-6, 250e-6, 500e-6, 1e-3, 2e-3, 4e-3, 8e-3, 16e-3, 32e-3, 64e-3, 0.25}};
    mutable std::mutex mutex_;
    std::pair<AuthorityStats, UdpStats> latest_;
};

}  // namespace

struct Metrics::Exporter {
    explicit Exporter(const Address& address)
        // A reader that stalls would otherwise hold one of the threads for 30 s, and delay a clean stop.
        : exposer({"listening_ports", address.text(), "num_threads", "2", "request_timeout_ms", "2000"}) {
        exposer.RegisterCollectable(readings);
    }

    std::shared_ptr<Readings> readings = std::make_shared<Readings>();
    prometheus::Exposer exposer;
};

Result<std::unique_ptr<Metrics>> Metrics::serve(const Address& address) {
    const Result<Address> resolved = resolve(address);
    if (!resolved) return resolved.error();
    try {
        return std::unique_ptr<Metrics>(new Metrics(std::make_unique<Exporter>(*resolved)));
    } catch (const std::runtime_error&) {
        return Error{"cannot serve metrics on " + address.text() + ": the port is taken, or the address is not local"};
    }
}

Metrics::Metrics(std::unique_ptr<Exporter> exporter) : exporter_(std::move(exporter)) {}

Metrics::~Metrics() = default;

std::uint16_t Metrics::port() const { return static_cast<std::uint16_t>(exporter_->exposer.GetListeningPorts().at(0)); }

void Metrics::record(int ticks, Time work, const AuthorityStats& match, const UdpStats& udp) {
    exporter_->readings->record(ticks, work, match, udp);
}

}  // namespace detent::server
