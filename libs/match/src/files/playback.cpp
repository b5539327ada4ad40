#include <detent/playback.hpp>

#include <algorithm>
#include <utility>

namespace detent {
namespace {

constexpr std::chrono::duration<double> longest_playback_frame(0.1);

}  // namespace

Playback::Playback(ReplayReader replay, std::unique_ptr<Simulation> simulation)
    : replay_(std::move(replay)),
      simulation_(std::move(simulation)),
      build_note_(build_difference(simulation_->game(), replay_.header())) {}

Result<Playback> Playback::open(const AnyGame& game, std::unique_ptr<ByteSource> source) {
    Result<ReplayReader> replay = ReplayReader::open(std::move(source));
    if (!replay) return replay.error();
    Result<std::unique_ptr<Simulation>> simulation = simulate_file(game, replay->header());
    if (!simulation) return simulation.error();
    Playback playback(std::move(*replay), std::move(*simulation));
    if (const Status loaded = playback.load_keyframe(0); !loaded) return loaded.error();
    return playback;
}

void Playback::update(Time elapsed) {
    events_.clear();
    if (std::exchange(one_tick_due_, false) && !stop_) advance(&events_);
    if (paused_) return;
    const double seconds = std::clamp<std::chrono::duration<double>>(elapsed, {}, longest_playback_frame).count();
    fraction_ += seconds * speed_ * replay_.header().game.ticks_per_second;
    while (fraction_ > 1 && !stop_) {
        fraction_ -= 1;
        advance(&events_);
    }
    fraction_ = std::min(fraction_, 1.0);
}

void Playback::set_paused(bool paused) {
    paused_ = paused;
    if (paused) fraction_ = 1;
}

void Playback::set_speed(double speed) { speed_ = speed > min_speed ? std::min(speed, max_speed) : min_speed; }

void Playback::step(int ticks) {
    set_paused(true);
    seek(static_cast<std::uint32_t>(std::clamp<std::int64_t>(std::int64_t{tick_} + ticks, 0, UINT32_MAX)));
}

void Playback::play_one_tick() {
    set_paused(true);
    one_tick_due_ = true;
}

void Playback::seek(std::uint32_t tick) {
    tick = std::min(tick, replay_.ticks());
    events_.clear();
    one_tick_due_ = false;
    fraction_ = 1;
    const bool just_ahead = !stop_ && tick >= tick_ && tick - tick_ <= replay_.header().game.ticks_per_second;
    if (const Status loaded = just_ahead ? Status{} : load_keyframe(tick); !loaded) {
        stop_ = {PlaybackStop::Cause::unreadable, loaded.error().message};
    }
    while (tick_ < tick && !stop_) advance(nullptr);
}

Status Playback::load_keyframe(std::uint32_t tick) {
    if (Status found = replay_.seek(tick); !found) return found;
    const Result<ReplayEntry> keyframe = replay_.next();
    if (!keyframe) return keyframe.error();
    Result<std::unique_ptr<AnyState>> state = load_file_state(*simulation_, replay_.header(), keyframe->state);
    if (!state) return state.error();
    state_ = std::move(*state);
    previous_ = simulation_->clone(*state_);
    tick_ = keyframe->tick;
    stop_.reset();
    look_ahead();
    return {};
}

void Playback::look_ahead() {
    do {
        const Result<ReplayEntry> entry = replay_.next();
        if (!entry) {
            stop_ = {PlaybackStop::Cause::unreadable, entry.error().message};
            return;
        }
        next_ = *entry;
    } while (next_.kind == ReplayEntry::Kind::keyframe);
    if (next_.kind == ReplayEntry::Kind::tick) return;
    stop_ = replay_.truncated() ? PlaybackStop{PlaybackStop::Cause::truncated, "the file is truncated here"}
                                : PlaybackStop{PlaybackStop::Cause::finished, "the match ends here"};
}

void Playback::advance(EventLog* events) {
    previous_->copy_from(*state_);
    simulation_->step(*state_, tick_, next_.seats, events);
    if (state_->hash() == next_.hash) {
        ++tick_;
        return look_ahead();
    }
    state_->copy_from(*previous_);
    events_.clear();
    const std::string why =
        build_note_.empty() ? "the fingerprints are equal, so the step is not deterministic" : build_note_;
    stop_ = {PlaybackStop::Cause::diverged,
             "tick " + std::to_string(tick_) + " does not give the recorded hash; " + why};
}

}  // namespace detent
