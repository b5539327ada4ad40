#include <detent/soak.hpp>

#include <detent/synthetic_player.hpp>

#include <algorithm>
#include <limits>

namespace detent {
namespace {

using namespace std::chrono_literals;

constexpr Time soak_stride = 100ms;
constexpr Time settling_time = 30s;

Status check_soak_options(const GameInfo& info, const SoakOptions& options) {
    const auto is_share = [](double share) { return share >= 0 && share <= 1; };
    const auto within = [](Time time, Time most) { return time >= 0s && time <= most; };
    const LinkConditions& link = options.link;
    if (options.players < 1 || options.players > info.max_players) {
        return Error{std::string(info.name) + " takes 1 to " + std::to_string(info.max_players) + " players"};
    }
    if (options.spectators < 0 || options.spectators > 1024) return Error{"there may be 0 to 1,024 spectators"};
    if (options.duration < 1ms || options.duration > 24h * 30) return Error{"a soak lasts from 1 ms to 30 days"};
    if (!within(link.round_trip, 3s) || !within(link.jitter, 3s)) return Error{"round trip and jitter are 0 to 3 s"};
    if (!is_share(link.loss) || !is_share(link.reordering) || !is_share(link.duplication)) {
        return Error{"loss, reordering and duplication are 0 to 100%"};
    }
    if (link.bytes_per_second != 0 && !(link.bytes_per_second >= 1000)) {
        return Error{"the bandwidth is at least 0.008 Mbit/s, or 0 for no limit"};
    }
    if (!(options.skew >= 0 && options.skew <= 0.03)) return Error{"clock skew is 0 to 3%"};
    if (!within(options.outage, 1h) || !within(options.pause, 1h) || !within(options.churn, 1h)) {
        return Error{"an outage, a pause and the time between churns are each 0 to an hour"};
    }
    return {};
}

/// One person, who may connect many times.
struct Participant {
    Participant(const AnyGame& game, std::uint64_t seed) : player(game, seed) {}

    SyntheticPlayer player;
    std::optional<std::size_t> client;
    std::optional<ResumeToken> token;
    std::optional<Time> restart_at;

    Time started{};
    std::optional<Time> playing_since;
    LinkStats at_start;
    LinkStats latest;
    Time last_playing{};
    Time played{};
    std::uint64_t downloaded = 0;
    std::uint64_t uploaded = 0;
    SoakClientReport report;
};

class Soak {
public:
    Soak(const AnyGame& game, SimulatedMatch& match, const SoakOptions& options)
        : match_(match), options_(options), rng_(options.seed, 7) {
        for (int i = 0; i < options.players + options.spectators; ++i) people_.emplace_back(game, rng_.next64());
        for (std::size_t index = 0; index < people_.size(); ++index) start(index);
    }

    SoakReport run() {
        play_until(options_.duration / 3);
        if (options_.outage > 0s) set_outage(match_.now() + options_.outage);
        play_until(options_.duration * 2 / 3);
        if (options_.pause > 0s) match_.pause_server(options_.pause);
        play_until(options_.duration);

        for (Participant& person : people_) add_connection(person);
        measuring_ = false;
        SoakReport report = summarise();
        const auto recovered = [&](const Participant& person) { return has_confirmed(person, report.server_ticks); };
        const Time limit = match_.now() + settling_time + std::max(options_.outage, options_.pause);
        while (match_.now() < limit && !std::ranges::all_of(people_, recovered)) play_until(match_.now() + soak_stride);
        report.recovered = std::ranges::all_of(people_, recovered);
        for (Participant& person : people_) {
            person.report.recovered = recovered(person);
            report.desyncs += person.report.desyncs;
            report.clients.push_back(person.report);
        }
        return report;
    }

private:
    void play_until(Time end) {
        while (match_.now() < end) {
            const Time stop = std::min({end, match_.now() + soak_stride, outage_ends_.value_or(end)});
            const Time stride = stop - match_.now();
            match_.run_for(stride);
            if (outage_ends_ == stop) set_outage(std::nullopt);
            if (measuring_ && options_.churn > 0s && rng_.below(options_.churn.count()) < stride.count()) churn();
            for (std::size_t index = 0; index < people_.size(); ++index) revive(index);
            if (measuring_ && options_.on_progress) options_.on_progress(stop);
        }
    }

    [[nodiscard]] LinkConditions link_of(std::size_t index) const {
        LinkConditions link = options_.link;
        if (index == 0 && outage_ends_) link.loss = 1;
        return link;
    }

    void set_outage(std::optional<Time> until) {
        outage_ends_ = until;
        if (people_[0].client) match_.set_conditions(*people_[0].client, link_of(0));
    }

    void start(std::size_t index) {
        Participant& person = people_[index];
        SimulatedClient spec{.options = options_.client, .link = link_of(index)};
        spec.clock_rate = 1 + options_.skew * (2 * static_cast<double>(rng_.unit()) - 1);
        spec.options.name = "soak " + std::to_string(index);
        spec.options.spectate = index >= static_cast<std::size_t>(options_.players);
        spec.options.resume_token = person.token;
        if (index == 0 && person.report.desyncs == 0) spec.options.corrupt_at = options_.corrupt_at;
        spec.options.on_seated = [&person](const ResumeToken& token) { person.token = token; };
        spec.options.on_desync = [this, &person](const ConfirmedTick& tick) {
            ++person.report.desyncs;
            if (options_.client.on_desync) options_.client.on_desync(tick);
        };
        spec.before_update = [&person](AnyMatchClient& client) { person.player.drive(client); };
        spec.after_update = [this, index](AnyMatchClient& client) { observe(index, client); };
        person.client = match_.add_client(std::move(spec));
        person.restart_at.reset();
        person.started = match_.now();
    }

    void observe(std::size_t index, AnyMatchClient& client) {
        Participant& person = people_[index];
        if (measuring_ && client.phase() == MatchPhase::playing) {
            person.latest = client.stats().link;
            person.last_playing = match_.now();
            if (!person.playing_since) {
                person.playing_since = match_.now();
                person.at_start = person.latest;
                person.report.longest_join = std::max(person.report.longest_join, match_.now() - person.started);
            }
        }
        if (options_.on_frame) options_.on_frame(static_cast<int>(index), client);
    }

    void churn() {
        Participant& person = rng_.pick(people_);
        if (person.restart_at) return;
        person.restart_at = match_.now() + Time(rng_.below(Time(2s).count()));
        if (rng_.chance(1, 2)) {
            match_.client(*person.client).leave();
        } else {
            kill(person);
        }
    }

    void revive(std::size_t index) {
        Participant& person = people_[index];
        if (person.client && !person.restart_at && match_.client(*person.client).ending()) {
            person.report.last_ending = match_.client(*person.client).ending()->message;
            person.restart_at = match_.now() + 1s;
        }
        if (person.restart_at.value_or(Time::max()) > match_.now()) return;
        if (person.client) kill(person);
        start(index);
    }

    void kill(Participant& person) {
        add_connection(person);
        match_.kill(*person.client);
        person.client.reset();
    }

    void add_connection(Participant& person) {
        if (!measuring_ || !person.client || !person.playing_since) return;
        person.played += person.last_playing - *person.playing_since;
        person.playing_since.reset();
        person.downloaded += person.latest.bytes_received - person.at_start.bytes_received;
        person.uploaded += person.latest.bytes_sent - person.at_start.bytes_sent;

        SoakClientReport& report = person.report;
        const double seconds = std::chrono::duration<double>(std::max(person.played, Time(1))).count();
        report.download_bytes_per_s = static_cast<double>(person.downloaded) / seconds;
        report.upload_bytes_per_s = static_cast<double>(person.uploaded) / seconds;
        ++report.joins;
        report.join_bytes += person.at_start.bytes_received;
        const MatchClientStats stats = match_.client(*person.client).stats();
        report.confirmed_ticks += stats.confirmed_ticks;
        report.rollbacks += stats.rollbacks;
        report.rerun_ticks += stats.rerun_ticks;
        report.inputs += stats.inputs;
        report.late_inputs += stats.late_inputs;
    }

    [[nodiscard]] bool has_confirmed(const Participant& person, std::uint64_t ticks) const {
        if (!person.client) return false;
        const AnyMatchClient& client = match_.client(*person.client);
        return client.phase() == MatchPhase::playing && client.confirmed_tick() >= ticks &&
               !client.stats().report_pending;
    }

    [[nodiscard]] SoakReport summarise() const {
        const AuthorityStats server = match_.authority().stats();
        SoakReport report;
        report.server_ticks = server.ticks;
        report.dropped_ticks = server.dropped_ticks;
        report.final_hash = match_.authority().state().hash();
        report.late_input_share =
            static_cast<double>(server.late_inputs) / static_cast<double>(std::max<std::uint64_t>(server.inputs, 1));
        const auto players = std::span(people_).first(static_cast<std::size_t>(options_.players));
        const auto measured = static_cast<double>(
            std::ranges::count_if(players, [](const Participant& person) { return person.played > 0s; }));
        for (const Participant& person : players) {
            report.download_bytes_per_s += person.report.download_bytes_per_s / std::max(measured, 1.0);
            report.upload_bytes_per_s += person.report.upload_bytes_per_s / std::max(measured, 1.0);
        }
        return report;
    }

    SimulatedMatch& match_;
    const SoakOptions& options_;
    Rng rng_;
    std::vector<Participant> people_;
    std::optional<Time> outage_ends_;
    bool measuring_ = true;
};

}  // namespace

Result<SoakReport> soak(const AnyGame& game, std::span<const std::byte> setup, const SoakOptions& options) {
    if (const Status valid = check_soak_options(game.info(), options); !valid) return valid.error();
    AuthorityOptions server = options.server;
    server.seed = options.seed;
    // A spectator that crashed keeps its place until it times out.
    server.max_spectators = std::numeric_limits<int>::max();
    server.max_pending = std::max(server.max_pending, options.players + options.spectators);
    const Result<std::unique_ptr<SimulatedMatch>> match = SimulatedMatch::create(game, setup, std::move(server));
    if (!match) return match.error();
    return Soak(game, **match, options).run();
}

}  // namespace detent
