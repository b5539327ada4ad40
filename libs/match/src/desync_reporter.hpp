#pragma once

#include "units.hpp"

#include <detent/any_match_client.hpp>
#include <detent/desync_report.hpp>

namespace detent::match {

/// Holds the client's side of a desync until the server's has arrived, and then hands over the report.
class DesyncReporter {
public:
    /// Keeps a reference to `options`.
    explicit DesyncReporter(const MatchClientOptions& options) : options_(options) {}

    /// Whether this desync gets a report, and so needs the server's evidence.
    [[nodiscard]] bool begin(const Simulation& simulation, const ConfirmedTick& tick, std::uint64_t agreed_hash,
                             std::optional<int> seat, Time now);
    [[nodiscard]] bool waiting() const { return report_.has_value(); }

    /// Only while waiting().
    Status finish(Simulation& simulation, Bytes evidence);
    /// Hands over what there is, if it is waiting. `why` says what is missing.
    void hand_over(std::string_view why);

private:
    const MatchClientOptions& options_;
    std::optional<DesyncReport> report_;
    Time quiet_until_ = Time::min();
    Time quiet_time_ = std::chrono::seconds(10);
};

}  // namespace detent::match
