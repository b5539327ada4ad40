#pragma once

#include "relay.hpp"
#include "temporary_folder.hpp"

#include <sys/types.h>

namespace detent::test {

/// A program that a test has started, in a folder of its own. It is killed when this goes, or when the test does.
class Process {
public:
    explicit Process(std::vector<std::string> arguments);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    void signal(int number) const;
    /// The exit code, or minus the signal that ended it. Empty while it runs.
    [[nodiscard]] std::optional<int> status();
    /// Likewise, after waiting as eventually() does.
    std::optional<int> wait();

    [[nodiscard]] std::string out() const;
    [[nodiscard]] std::string err() const;
    /// Waits until standard error has `text`.
    [[nodiscard]] bool logs(std::string_view text) const;
    [[nodiscard]] pid_t id() const { return id_; }

private:
    TemporaryFolder folder_;
    pid_t id_ = 0;
    std::optional<int> status_;
};

/// A game's server on loopback, with metrics, that has printed its invite.
class ServerProcess : public Process {
public:
    ServerProcess(const std::string& program, std::vector<std::string> options);

    [[nodiscard]] const Invite& invite() const { return invite_; }
    /// The whole page.
    [[nodiscard]] std::string metrics() const;
    /// NaN if there is no such metric.
    [[nodiscard]] double metric(const std::string& name) const;

private:
    Invite invite_;
    std::uint16_t metrics_port_ = 0;
};

}  // namespace detent::test
