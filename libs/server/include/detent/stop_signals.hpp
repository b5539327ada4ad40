#pragma once

#include <array>
#include <atomic>

namespace detent {

/// While it lives, SIGINT and SIGTERM set a flag instead of ending the program, and a closed pipe is no signal.
/// There may be one at a time.
class StopSignals {
public:
    StopSignals();
    StopSignals(const StopSignals&) = delete;
    StopSignals& operator=(const StopSignals&) = delete;
    ~StopSignals();

    [[nodiscard]] const std::atomic<bool>& received() const;

private:
    using Handler = void (*)(int);
    std::array<Handler, 3> earlier_;
};

}  // namespace detent
