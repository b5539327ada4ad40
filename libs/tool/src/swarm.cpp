#include "swarm.hpp"

#include <detent/resume_file.hpp>
#include <detent/synthetic_player.hpp>
#include <detent/udp_transport.hpp>

#include <algorithm>
#include <list>
#include <thread>

namespace detent::detail {
namespace {

/// Well within a server's limits on handshakes, so that a large swarm is not told to try again.
constexpr int max_connecting_at_once = 8;
constexpr Time least_time_between_joins = std::chrono::milliseconds(10);

Time swarm_time() { return std::chrono::steady_clock::now().time_since_epoch(); }

struct Drone {
    Drone(const AnyGame& game, std::unique_ptr<UdpTransport> udp, std::unique_ptr<ResumeFile> file,
          MatchClientOptions options, std::uint64_t seed)
        : transport(std::move(udp)),
          resume_file(std::move(file)),
          client(game, *transport, std::move(options)),
          player(game, seed) {}

    [[nodiscard]] bool is_playing() const { return client.phase() == MatchPhase::playing; }

    [[nodiscard]] SoakClientReport report(Time measured) const {
        const double seconds = std::chrono::duration<double>(std::max(measured, Time(1))).count();
        const MatchClientStats now = client.stats();
        SoakClientReport result{.desyncs = now.desyncs,
                                .recovered = client.has_state() && !client.ending(),
                                .last_ending = client.ending() ? client.ending()->message : ""};
        if (!first) return result;
        result.download_bytes_per_s =
            static_cast<double>(last.link.bytes_received - first->link.bytes_received) / seconds;
        result.upload_bytes_per_s = static_cast<double>(last.link.bytes_sent - first->link.bytes_sent) / seconds;
        result.joins = 1;
        result.join_bytes = join_bytes.value_or(0);
        result.longest_join = join_time;
        result.confirmed_ticks = last.confirmed_ticks - first->confirmed_ticks;
        result.rollbacks = last.rollbacks - first->rollbacks;
        result.rerun_ticks = last.rerun_ticks - first->rerun_ticks;
        result.inputs = last.inputs - first->inputs;
        result.late_inputs = last.late_inputs - first->late_inputs;
        return result;
    }

    std::unique_ptr<UdpTransport> transport;
    std::unique_ptr<ResumeFile> resume_file;
    AnyMatchClient client;
    SyntheticPlayer player;
    Time started = swarm_time();
    Time join_time{};
    std::optional<std::uint64_t> join_bytes;
    std::optional<MatchClientStats> first;  ///< When measuring began, if it was playing then.
    MatchClientStats last;
    Time last_seen{};
};

class Swarm {
public:
    Swarm(const AnyGame& game, const Fingerprint& fingerprint, SwarmOptions options, const std::atomic<bool>& stop)
        : game_(game), fingerprint_(fingerprint), options_(std::move(options)), stop_(stop), rng_(options_.seed, 7) {}

    Status join() {
        const std::size_t wanted = options_.players + options_.spectators;
        const auto is_connecting = [](const Drone& drone) { return drone.client.phase() == MatchPhase::connecting; };
        const auto is_settled = [](const Drone& drone) { return drone.is_playing() || drone.client.ending(); };
        for (Time next_join{}; !stop_ && (drones_.size() < wanted || !std::ranges::all_of(drones_, is_settled));) {
            if (drones_.size() < wanted && swarm_time() >= next_join &&
                std::ranges::count_if(drones_, is_connecting) < max_connecting_at_once) {
                if (Status added = add_drone(); !added) return added;
                next_join = swarm_time() + least_time_between_joins;
            }
            play_frame();
            // The rest would only wait as long to hear the same.
            const Drone& scout = drones_.front();
            if (scout.client.ending() && scout.client.ending()->reason != Reason::full && !anyone_played()) break;
        }
        if (anyone_played()) return {};
        const bool ended = !drones_.empty() && drones_.front().client.ending();
        return Error{"cannot join: " + (ended ? drones_.front().client.ending()->message : "interrupted")};
    }

    SoakReport measure() {
        const Time start = swarm_time();
        for (Drone& drone : drones_) {
            drone.last_seen = start;
            if (drone.is_playing()) drone.first = drone.last = drone.client.stats();
        }
        const auto has_ended = [](const Drone& drone) { return drone.client.ending().has_value(); };
        while (!stop_ && swarm_time() - start < options_.duration && !std::ranges::all_of(drones_, has_ended)) {
            play_frame();
        }
        return summarise(start);
    }

    void leave() {
        for (Drone& drone : drones_) {
            // One that lost its connection keeps its token, for the next swarm.
            if (drone.resume_file && !drone.client.ending()) drone.resume_file->forget();
            drone.client.leave();
        }
        for (Drone& drone : drones_) drone.transport->finish();
    }

private:
    Status add_drone() {
        MatchClientOptions client{.name = options_.name + " " + std::to_string(drones_.size()),
                                  .spectate = std::ssize(drones_) >= options_.players,
                                  .fingerprint = fingerprint_,
                                  .on_report = report_saver(options_.report_folder)};
        std::unique_ptr<ResumeFile> file;
        if (!options_.resume_folder.empty()) {
            auto opened = ResumeFile::open(options_.resume_folder, options_.invite, client.name);
            if (!opened) return opened.error();
            file = std::move(*opened);
            file->attach(client);
        }
        auto transport = connect_udp(options_.invite);
        if (!transport) return transport.error();
        drones_.emplace_back(game_, std::move(*transport), std::move(file), std::move(client), rng_.next64());
        return {};
    }

    void play_frame() {
        const Time period = Time(std::chrono::seconds(1)) / game_.info().ticks_per_second;
        next_frame_ = std::max(next_frame_ + period, swarm_time());
        std::this_thread::sleep_for(next_frame_ - swarm_time());
        for (Drone& drone : drones_) {
            const Time now = swarm_time();
            drone.player.drive(drone.client);
            drone.client.update(now);
            if (!drone.is_playing()) continue;
            drone.last = drone.client.stats();
            drone.last_seen = now;
            if (drone.join_bytes) continue;
            drone.join_bytes = drone.last.link.bytes_received;
            drone.join_time = swarm_time() - drone.started;
        }
    }

    [[nodiscard]] bool anyone_played() const {
        return std::ranges::any_of(drones_, [](const Drone& drone) { return drone.join_bytes.has_value(); });
    }

    [[nodiscard]] SoakReport summarise(Time start) const {
        SoakReport report;
        report.recovered = true;
        SoakClientReport players;
        for (const Drone& drone : drones_) {
            const SoakClientReport& client = report.clients.emplace_back(drone.report(drone.last_seen - start));
            report.desyncs += client.desyncs;
            report.recovered = report.recovered && client.recovered;
            if (!drone.first) continue;
            if (const std::uint64_t ticks = drone.last.server_tick - drone.first->server_tick;
                ticks >= report.server_ticks) {
                report.server_ticks = ticks;
                report.final_hash = drone.client.confirmed_state().hash();
            }
            // Spectators count only if there are no players.
            if (!drone.client.seat() && options_.players > 0) continue;
            players.joins += client.joins;
            players.inputs += client.inputs;
            players.late_inputs += client.late_inputs;
            players.download_bytes_per_s += client.download_bytes_per_s;
            players.upload_bytes_per_s += client.upload_bytes_per_s;
        }
        const auto at_least_one = [](std::uint64_t count) { return std::max(static_cast<double>(count), 1.0); };
        report.late_input_share = static_cast<double>(players.late_inputs) / at_least_one(players.inputs);
        report.download_bytes_per_s = players.download_bytes_per_s / at_least_one(players.joins);
        report.upload_bytes_per_s = players.upload_bytes_per_s / at_least_one(players.joins);
        return report;
    }

    const AnyGame& game_;
    Fingerprint fingerprint_;
    SwarmOptions options_;
    const std::atomic<bool>& stop_;
    Rng rng_;
    std::list<Drone> drones_;
    Time next_frame_{};
};

}  // namespace

Result<SoakReport> swarm(const AnyGame& game, const SwarmOptions& options, const std::atomic<bool>& stop) {
    if (options.players + options.spectators < 1) return Error{"a swarm needs a player or a spectator"};
    const Result<Fingerprint> own_fingerprint = fingerprint(game);
    if (!own_fingerprint) return own_fingerprint.error();
    // Once, because a look-up would stall the clients that are already playing.
    const Result<Address> address = resolve(options.invite.address);
    if (!address) return address.error();
    SwarmOptions resolved = options;
    resolved.invite.address = *address;

    Swarm drones(game, *own_fingerprint, std::move(resolved), stop);
    const Status joined = drones.join();
    Result<SoakReport> report = joined ? Result<SoakReport>(drones.measure()) : joined.error();
    drones.leave();
    return report;
}

}  // namespace detent::detail
