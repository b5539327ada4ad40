#pragma once

#include <detent/authority.hpp>
#include <detent/replay_writer.hpp>

namespace detent {

struct RecorderOptions {
    /// Appends to the file, on the recorder's thread. That may outlive the recorder, so it must own what it uses.
    std::function<Status(std::span<const std::byte>)> write{};
    /// Called on the match's thread.
    std::function<void(const std::string&)> warn{};

    /// How far the disk may fall behind, in bytes before compression, besides twice the setup and the first state.
    std::size_t max_backlog = std::size_t{64} << 20;
    /// At that limit the recording ends, unless this is set: then add() waits. For a run that has no clock to keep.
    bool may_wait = false;
    /// No wait outlasts a disk that has written nothing for this long.
    Time patience = std::chrono::seconds(5);
};

/// Records a match. A thread of its own compresses and writes, so the disk never delays a tick. If the disk fails, the
/// recording ends with a warning, and what was written stays readable.
class Recorder {
public:
    /// Ticks go to the disk this often. Waking the thread is most of what a small match's recording costs, and a crash
    /// may lose a second, so this leaves a quarter of that for the write.
    static constexpr Time flush_interval = std::chrono::milliseconds(750);

    /// `start` is the state before tick 0.
    Recorder(const FileHeader& header, std::uint64_t seed, const AnyState& start, RecorderOptions options);
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    /// Waits for the disk. Without finish(), the file is left truncated.
    ~Recorder();

    /// Call it for every tick, with a reading of a monotonic clock.
    void add(const ClosedTick& tick, Time now);
    void set_name(int seat, std::string_view name);
    /// Closes the file with the last state, and waits for the disk.
    void finish(const AnyState& state);

private:
    class Queue;

    void hand_over();
    void end(const Status& why);

    RecorderOptions options_;
    std::shared_ptr<Queue> queue_;
    std::vector<FileChunk> fresh_;  ///< From the writer, and not yet handed over.
    bool ended_ = false;
    Time next_flush_ = Time::min();
    Time next_slow_warning_ = Time::min();
    ReplayWriter writer_;
    std::size_t limit_;
};

}  // namespace detent
