#pragma once

#include <memory>
#include <string_view>

namespace detent::server {

/// Lines for standard error. A thread of its own writes them, so a slow reader costs old lines and never a tick.
class Log {
public:
    explicit Log(bool only_warnings);
    Log(const Log&) = delete;
    Log& operator=(const Log&) = delete;
    /// Waits for the last line.
    ~Log();

    void info(std::string_view line);
    void warn(std::string_view line);

private:
    struct Writer;
    std::unique_ptr<Writer> writer_;
};

}  // namespace detent::server
