// The only source that includes spdlog.

#include "log.hpp"

#include <spdlog/async_logger.h>
#include <spdlog/details/thread_pool.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace detent::server {

struct Log::Writer {
    static constexpr std::size_t max_waiting_lines = 1024;

    std::shared_ptr<spdlog::details::thread_pool> thread =
        std::make_shared<spdlog::details::thread_pool>(max_waiting_lines, 1);
    std::shared_ptr<spdlog::logger> logger =
        std::make_shared<spdlog::async_logger>("server", std::make_shared<spdlog::sinks::stderr_sink_mt>(), thread,
                                               spdlog::async_overflow_policy::overrun_oldest);
};

Log::Log(bool only_warnings) : writer_(std::make_unique<Writer>()) {
    writer_->logger->set_pattern("%Y-%m-%dT%H:%M:%S.%eZ %l: %v", spdlog::pattern_time_type::utc);
    writer_->logger->set_level(only_warnings ? spdlog::level::warn : spdlog::level::info);
}

Log::~Log() = default;

void Log::info(std::string_view line) { writer_->logger->log(spdlog::level::info, spdlog::string_view_t(line)); }

void Log::warn(std::string_view line) { writer_->logger->log(spdlog::level::warn, spdlog::string_view_t(line)); }

}  // namespace detent::server
