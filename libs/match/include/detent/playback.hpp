#pragma once

#include <detent/any_match_client.hpp>
#include <detent/replay_reader.hpp>

namespace detent {

/// Why a playback cannot go past its present tick.
struct PlaybackStop {
    enum class Cause : std::uint8_t {
        finished,
        truncated,
        diverged,  ///< This build's next tick does not have the recorded hash.
        unreadable,
    };

    Cause cause = Cause::finished;
    std::string message;  ///< Printable, and meant for the viewer.
};

/// Plays a replay, checking each tick's hash. Each frame, call update(), then draw as from an AnyMatchClient.
/// Whatever it returns by reference is valid until the next call that is not const.
class Playback {
public:
    static constexpr double min_speed = 1.0 / 16;
    static constexpr double max_speed = 16;

    /// Starts before tick 0. Fails for a bad file, or as simulate_file() and load_file_state() do.
    [[nodiscard]] static Result<Playback> open(const AnyGame& game, std::unique_ptr<ByteSource> source);

    /// Runs the ticks that are due. At most a tenth of a second counts, so a slow machine plays slower.
    void update(Time elapsed);
    void set_paused(bool paused);
    /// Clamped to the range above.
    void set_speed(double speed);
    /// Pauses, and moves this many ticks on or back.
    void step(int ticks);
    /// Pauses, and has the next update() play one tick. Unlike a step, that gives the tick's events.
    void play_one_tick();
    /// Moves to the state after `tick` ticks, or as near as it gets, from the keyframe before. That also leads past a
    /// stop.
    void seek(std::uint32_t tick);

    [[nodiscard]] bool paused() const { return paused_; }
    [[nodiscard]] double speed() const { return speed_; }
    /// Empty while there is a tick to play.
    [[nodiscard]] const std::optional<PlaybackStop>& stop() const { return stop_; }
    /// Empty unless another build recorded the replay.
    [[nodiscard]] const std::string& build_note() const { return build_note_; }
    /// For its header, its length and the players' names.
    [[nodiscard]] const ReplayReader& replay() const { return replay_; }

    [[nodiscard]] const Simulation& simulation() const { return *simulation_; }
    /// The state after tick() ticks. Its hash is the recorded one.
    [[nodiscard]] const AnyState& state() const { return *state_; }
    [[nodiscard]] std::uint32_t tick() const { return tick_; }
    [[nodiscard]] const AnyState& previous_state() const { return *previous_; }
    /// How far to blend from previous_state() to state(), from 0 to 1.
    [[nodiscard]] float fraction() const { return static_cast<float>(fraction_); }
    /// Of the ticks that the last update() played. A step or a seek produces none.
    [[nodiscard]] const EventLog& events() const { return events_; }

private:
    Playback(ReplayReader replay, std::unique_ptr<Simulation> simulation);

    Status load_keyframe(std::uint32_t tick);
    void look_ahead();
    void advance(EventLog* events);

    ReplayReader replay_;
    std::unique_ptr<Simulation> simulation_;
    std::string build_note_;
    std::unique_ptr<AnyState> state_;
    std::unique_ptr<AnyState> previous_;
    std::uint32_t tick_ = 0;
    ReplayEntry next_;
    std::optional<PlaybackStop> stop_;
    EventLog events_;
    double fraction_ = 1;
    double speed_ = 1;
    bool paused_ = false;
    bool one_tick_due_ = false;
};

}  // namespace detent
