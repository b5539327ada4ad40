#include <detent/files.hpp>
#include <detent/local_link.hpp>
#include <detent/recorder.hpp>
#include <detent/server.hpp>

#include "listener.hpp"
#include "metrics.hpp"

#include <fmt/core.h>

#include <ctime>

namespace detent {
namespace {

using namespace std::chrono_literals;

/// Datagrams that arrive within this time are read together, so that a crowd cannot keep the loop from sleeping.
constexpr Time least_sleep = 1ms;
/// Between two warnings of one kind.
constexpr Time warning_interval = 5s;

Time monotonic_now() { return std::chrono::steady_clock::now().time_since_epoch(); }

/// Good to a few milliseconds, and cheap enough to read on every tick of a fast run.
Time coarse_now() {
    timespec time{};
    clock_gettime(CLOCK_MONOTONIC_COARSE, &time);
    return std::chrono::seconds(time.tv_sec) + Time(time.tv_nsec);
}

/// Nobody asked for the default recording, so it must not take the room that logs and desync reports need.
class SparingWriter {
public:
    SparingWriter(OutputFile file, std::optional<std::uint64_t> reserve) : file_(std::move(file)), reserve_(reserve) {}

    Status operator()(std::span<const std::byte> bytes) {
        if (Status written = file_.append(bytes); !written) return written;
        unchecked_ += bytes.size();
        if (unchecked_ < bytes_between_checks) return {};
        unchecked_ = 0;
        std::error_code unknown;
        const std::filesystem::space_info disk = std::filesystem::space(file_.path(), unknown);
        const std::uint64_t least = reserve_.value_or(std::min<std::uint64_t>(1 << 30, disk.capacity / 20));
        if (unknown || disk.available >= least) return {};
        return Error{
            fmt::format("the disk has under {} MiB free; delete old files in {}/", least >> 20, default_replay_folder)};
    }

private:
    static constexpr std::size_t bytes_between_checks = 64 * 1024;

    OutputFile file_;
    std::optional<std::uint64_t> reserve_;
    std::size_t unchecked_ = bytes_between_checks;
};

/// Reports the growth of a total, but not so often that a stranger could fill the log.
class Tally {
public:
    [[nodiscard]] std::uint64_t take_news(std::uint64_t total, Time now) {
        if (total == reported_ || now < quiet_until_) return 0;
        quiet_until_ = now + warning_interval;
        return total - std::exchange(reported_, total);
    }

private:
    std::uint64_t reported_ = 0;
    Time quiet_until_ = Time::min();
};

}  // namespace

class Server::Impl {
public:
    explicit Impl(ServerOptions options) : options_(std::move(options)), log_(options_.quiet) {}

    Status open(const AnyGame& game, std::span<const std::byte> setup) {
        if (options_.fast && options_.listen) return Error{"a server that does not wait for the clock cannot listen"};
        Result<Authority> authority = Authority::create(game, setup, logged(options_.match));
        if (!authority) return authority.error();
        authority_.emplace(std::move(*authority));

        if (options_.metrics) {
            auto metrics = server::Metrics::serve(*options_.metrics);
            if (!metrics) return metrics.error();
            metrics_ = std::move(*metrics);
            log_.info(fmt::format("metrics at http://{}:{}/metrics", options_.metrics->host, metrics_->port()));
        }
        if (options_.listen) {
            Result<server::Listener> listener = server::open_listener(game.info(), options_, log_);
            if (!listener) return listener.error();
            udp_ = std::move(listener->transport);
            invite_ = listener->invite;
            authority_->add_transport(*udp_);
        }
        // Last, so that a server that cannot start leaves no file.
        return options_.record ? start_recording() : Status{};
    }

    void run(const std::atomic<bool>& stop) {
        authority_->update(updated_at_ = monotonic_now());
        while (!stop && ticks_left() > 0) {
            if (!options_.fast) sleep();
            advance();
        }
        authority_->stop();
        if (udp_) udp_->finish();
        if (recorder_) recorder_->finish(authority_->state());
        if (stop && udp_) log_.info(fmt::format("stopped after {} ticks", authority_->tick()));
    }

private:
    friend class Server;

    AuthorityOptions logged(AuthorityOptions options) {
        options.secure_random = fill_random;
        options.on_notice = [this, theirs = std::move(options.on_notice)](const Notice& notice) {
            if (notice.kind == Notice::Kind::desynced) {
                log_.warn(describe(notice));
            } else {
                log_.info(describe(notice));
            }
            if (recorder_ && notice.seat)
                recorder_->set_name(*notice.seat, notice.kind == Notice::Kind::left ? "" : notice.name);
            if (theirs) theirs(notice);
        };
        options.on_tick = [this, theirs = std::move(options.on_tick)](const ClosedTick& tick) {
            if (recorder_) recorder_->add(tick, coarse_now());
            if (theirs) theirs(tick);
        };
        return options;
    }

    Status start_recording() {
        const FileHeader header = make_file_header(authority_->simulation(), authority_->fingerprint());
        const bool named = !options_.record_file.empty();
        const Result<OutputFile> file = named
                                            ? OutputFile::create(options_.record_file)
                                            : OutputFile::create_in(default_replay_folder, header.game.name, ".replay");
        if (!file && named) return file.error();
        if (!file) {
            log_.warn("this match will not be recorded: " + file.error().message);
            return {};
        }
        log_.info("recording to " + printable_path(file->path()));
        decltype(RecorderOptions::write) write = [output = *file](auto bytes) { return output.append(bytes); };
        if (!named) write = SparingWriter(*file, options_.disk_reserve);
        recorder_.emplace(header, options_.match.seed, authority_->state(),
                          RecorderOptions{.write = std::move(write),
                                          .warn = [this](const std::string& text) { log_.warn(text); },
                                          .may_wait = options_.fast});
        return {};
    }

    [[nodiscard]] std::uint32_t ticks_left() const { return options_.ticks.value_or(UINT32_MAX) - authority_->tick(); }
    [[nodiscard]] Time next_tick_at() const { return updated_at_ + authority_->until_next_tick(); }

    void sleep() {
        const Time until_tick = next_tick_at() - monotonic_now();
        std::this_thread::sleep_for(udp_ ? std::min(until_tick, least_sleep) : until_tick);
        if (udp_) udp_->wait(next_tick_at() - monotonic_now());
    }

    void advance() {
        if (options_.fast && !metrics_) return authority_->step();
        const Time start = monotonic_now();
        updated_at_ = options_.fast ? next_tick_at() : std::min(start, last_tick_at());
        const TickClock::Due due = authority_->update(updated_at_);
        if (due.ticks == 0) return;

        const UdpStats udp = udp_ ? udp_->totals() : UdpStats{};
        if (metrics_) metrics_->record(due.ticks, monotonic_now() - start, authority_->stats(), udp);
        dropped_ticks_ += due.dropped;
        if (const std::uint64_t count = dropped_.take_news(dropped_ticks_, start)) {
            log_.warn(fmt::format("the server fell behind its clock, and discarded the time of {} ticks", count));
        }
        if (const std::uint64_t count = wrong_invites_.take_news(udp.wrong_invites, start)) {
            log_.warn(fmt::format("requests to connect with a wrong invite: {}", count));
        }
    }

    /// The authority is never shown a later time, or it would catch up past the last tick.
    [[nodiscard]] Time last_tick_at() const {
        const Time period = Time(1s) / authority_->simulation().game().info().ticks_per_second;
        return next_tick_at() + period * (ticks_left() - 1);
    }

    ServerOptions options_;
    server::Log log_;
    std::unique_ptr<server::Metrics> metrics_;
    std::unique_ptr<UdpTransport> udp_;
    std::optional<Invite> invite_;
    std::vector<std::unique_ptr<Transport>> local_links_;
    std::optional<Authority> authority_;
    std::optional<Recorder> recorder_;
    Time updated_at_{};
    std::uint64_t dropped_ticks_ = 0;
    Tally dropped_;
    Tally wrong_invites_;
};

Result<std::unique_ptr<Server>> Server::create(const AnyGame& game, std::span<const std::byte> setup,
                                               ServerOptions options) {
    auto impl = std::make_unique<Impl>(std::move(options));
    if (const Status opened = impl->open(game, setup); !opened) return opened.error();
    return std::unique_ptr<Server>(new Server(std::move(impl)));
}

Server::Server(std::unique_ptr<Impl> impl) : impl_(std::move(impl)) {}

Server::~Server() = default;

const std::optional<Invite>& Server::invite() const { return impl_->invite_; }

std::unique_ptr<Transport> Server::connect_locally() {
    LocalLink link = make_local_link();
    impl_->authority_->add_transport(*impl_->local_links_.emplace_back(std::move(link.server)));
    return std::move(link.client);
}

void Server::run(const std::atomic<bool>& stop) { impl_->run(stop); }

const Authority& Server::authority() const { return *impl_->authority_; }

EmbeddedServer::EmbeddedServer(std::unique_ptr<Server> server)
    : server_(std::move(server)), transport_(server_->connect_locally()), thread_([this] { server_->run(stop_); }) {}

EmbeddedServer::~EmbeddedServer() {
    stop_ = true;
    thread_.join();
}

}  // namespace detent
