#include <detent/stop_signals.hpp>

#include <csignal>

namespace detent {
namespace {

std::atomic<bool> stop_received = false;
static_assert(std::atomic<bool>::is_always_lock_free, "a signal handler may not take a lock");

void on_stop_signal(int /*signal*/) { stop_received = true; }

}  // namespace

StopSignals::StopSignals()
    : earlier_{std::signal(SIGINT, on_stop_signal), std::signal(SIGTERM, on_stop_signal),
               std::signal(SIGPIPE, SIG_IGN)} {}

StopSignals::~StopSignals() {
    std::signal(SIGINT, earlier_[0]);
    std::signal(SIGTERM, earlier_[1]);
    std::signal(SIGPIPE, earlier_[2]);
    stop_received = false;
}

const std::atomic<bool>& StopSignals::received() const { return stop_received; }

}  // namespace detent
