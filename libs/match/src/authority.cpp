#include <detent/authority.hpp>

#include "lobby.hpp"

namespace detent {
namespace {

Status check_options(const AuthorityOptions& options) {
    using namespace std::chrono_literals;
    if (options.max_players < 0 || options.max_spectators < 0 || options.max_pending < 1) {
        return Error{"max_players and max_spectators cannot be negative, and max_pending is at least 1"};
    }
    if (options.seat_hold < 0s || options.seat_hold > 24h * 365) return Error{"seat_hold is from 0 to a year"};
    if (options.input_hold < 0s || options.input_hold > 1h) return Error{"input_hold is from 0 to an hour"};
    if (options.timeout <= 0s) return Error{"timeout must be positive"};
    if (options.history < 1s || options.history > 10min) return Error{"history is from 1 second to 10 minutes"};
    return {};
}

}  // namespace

class Authority::Impl {
public:
    Impl(std::unique_ptr<Simulation> simulation, AuthorityOptions options)
        : simulation_(std::move(simulation)),
          info_(simulation_->game().info()),
          options_(std::move(options)),
          rules_(info_.input_layout),
          state_(simulation_->start(options_.seed)),
          row_(info_),
          history_(info_, rules_, match::to_whole_ticks(options_.history, info_.ticks_per_second)),
          ticker_(info_.ticks_per_second),
          seating_(info_, rules_, options_),
          evidence_(*simulation_, *options_.fingerprint),
          lobby_(info_, options_, clock_, seating_, stats_, evidence_, simulation_->setup_bytes()) {}

    TickClock::Due update(Time now) {
        const TickClock::Due due = advance_clock(now);
        lobby_.receive();
        for (int i = 0; i < due.ticks; ++i) close_tick();
        if (due.ticks > 0) {
            lobby_.expire(history_);
            lobby_.send(history_);
        }
        lobby_.flush();
        // What grows with the state comes only once the ticks are on their way.
        if (due.ticks > 0) {
            lobby_.prepare_evidence();
            lobby_.send_downloads(history_, *state_, row_);
        }
        return due;
    }

private:
    friend class Authority;

    TickClock::Due advance_clock(Time now) {
        if (!started_) clock_.now = now;
        started_ = true;
        const Time elapsed = std::max(now - clock_.now, Time{});
        clock_.now += elapsed;
        const TickClock::Due due = ticker_.advance(elapsed);
        if (stopped_) return {};

        clock_.dropped += due.dropped;
        clock_.stalled = due.ticks > 1;
        // A tick closes a whole tick after its number. What is read just before closing it is still in time.
        const float until_close = due.ticks > 0 ? 0 : 1 - ticker_.fraction();
        clock_.arrival = (clock_.tick + clock_.dropped + std::max(due.ticks - 1, 0)) * match::parts_per_tick -
                         static_cast<std::int64_t>(until_close * match::parts_per_tick);
        return due;
    }

    void close_tick() {
        const auto number = static_cast<std::uint32_t>(clock_.tick);
        seating_.fill(clock_.tick, row_, stats_);
        simulation_->step(*state_, number, row_.seats());
        row_.hash = state_->hash();
        history_.append(row_, !lobby_.empty());
        evidence_.remember(clock_.tick, row_, *state_, !lobby_.empty());
        ++clock_.tick;
        if (options_.on_tick) options_.on_tick({number, row_.seats(), *state_, row_.hash});
    }

    std::unique_ptr<Simulation> simulation_;
    const GameInfo& info_;
    AuthorityOptions options_;
    match::InputRules rules_;
    std::unique_ptr<AnyState> state_;
    match::TickRow row_;
    match::TickHistory history_;
    TickClock ticker_;
    match::ServerClock clock_;
    AuthorityStats stats_;
    match::Seating seating_;
    match::EvidenceKeeper evidence_;
    match::Lobby lobby_;
    bool started_ = false;
    bool stopped_ = false;
};

Result<Authority> Authority::create(const AnyGame& game, std::span<const std::byte> setup, AuthorityOptions options) {
    if (const Status valid = check_options(options); !valid) return valid.error();
    Result<std::unique_ptr<Simulation>> simulation = game.simulate(setup);
    if (!simulation) return simulation.error();
    if (!options.fingerprint) {
        const Result<Fingerprint> computed = detent::fingerprint(game);
        if (!computed) return computed.error();
        options.fingerprint = *computed;
    }
    return Authority(std::make_unique<Impl>(std::move(*simulation), std::move(options)));
}

Authority::Authority(std::unique_ptr<Impl> impl) : impl_(std::move(impl)) {}
Authority::Authority(Authority&&) noexcept = default;
Authority& Authority::operator=(Authority&&) noexcept = default;
Authority::~Authority() = default;

void Authority::add_transport(Transport& transport) {
    DETENT_ASSERT(impl_->options_.secure_random, "an authority with clients needs AuthorityOptions::secure_random");
    impl_->lobby_.add_transport(transport);
}

TickClock::Due Authority::update(Time now) { return impl_->update(now); }

Time Authority::until_next_tick() const { return impl_->ticker_.until_next_tick(); }

void Authority::step() {
    impl_->started_ = true;
    impl_->update(impl_->clock_.now + until_next_tick());
}

void Authority::stop() {
    impl_->stopped_ = true;
    impl_->lobby_.close();
}

std::uint32_t Authority::tick() const { return static_cast<std::uint32_t>(impl_->clock_.tick); }
const AnyState& Authority::state() const { return *impl_->state_; }
const Simulation& Authority::simulation() const { return *impl_->simulation_; }
const Fingerprint& Authority::fingerprint() const { return *impl_->options_.fingerprint; }
std::span<const Player> Authority::players() const { return impl_->seating_.players(); }

AuthorityStats Authority::stats() const {
    AuthorityStats stats = impl_->stats_;
    stats.ticks = static_cast<std::uint64_t>(impl_->clock_.tick);
    stats.dropped_ticks = static_cast<std::uint64_t>(impl_->clock_.dropped);
    impl_->lobby_.add_stats(stats);
    return stats;
}

}  // namespace detent
