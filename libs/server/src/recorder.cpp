#include <detent/recorder.hpp>

#include <pthread.h>

#include <condition_variable>
#include <csignal>
#include <deque>
#include <mutex>
#include <thread>

namespace detent {
namespace {

/// A fast run hands over this much at a time, since each waking of the thread finds its caches cold.
constexpr std::size_t full_batch = 256 * 1024;
constexpr Time slow_disk_lag = std::chrono::seconds(1);
constexpr Time slow_disk_warning_interval = std::chrono::minutes(1);

/// A size limit or a closed pipe then fails the write, instead of ending the process.
void block_signals_on_this_thread() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
}

std::size_t weight_of(std::span<const FileChunk> chunks) {
    std::size_t weight = chunks.size_bytes();
    for (const FileChunk& chunk : chunks) weight += chunk.bytes.size();
    return weight;
}

}  // namespace

/// The chunks that await the disk. The writing thread shares it, so that it can be left behind in a write that hangs.
class Recorder::Queue {
    using Clock = std::chrono::steady_clock;

public:
    void write_until_closed(const std::function<Status(std::span<const std::byte>)>& write) {
        ContainerWriter container(FileKind::replay);
        std::vector<std::byte> bytes;
        std::unique_lock lock(mutex_);
        while (status_) {
            changed_.wait(lock, [this] { return closed_ || !batches_.empty(); });
            if (batches_.empty()) return;
            // Adding to a deque moves nothing that is in it.
            const Batch& batch = batches_.front();
            lock.unlock();
            bytes.clear();
            Status packed;
            for (const FileChunk& chunk : batch.chunks) {
                if (packed) packed = container.append(chunk, bytes);
            }
            Status written = write(bytes);
            lock.lock();
            status_ = written ? std::move(packed) : std::move(written);
            backlog_ -= batch.weight;
            batches_.pop_front();
            changed_.notify_all();
        }
    }

    /// Waits until the backlog is at most `most`, for as long as the disk writes something within each `patience`.
    Status wait_for_backlog(std::size_t most, Time patience) {
        std::unique_lock lock(mutex_);
        while (status_ && backlog_ > most) {
            if (!changed_.wait_for(lock, patience, [this, before = backlog_] { return backlog_ != before; })) {
                return Error{"the disk is too slow, and " + std::to_string(backlog_) + " bytes are waiting for it"};
            }
        }
        return status_;
    }

    /// The chunks cost one waking of the thread, and one write.
    void push(std::vector<FileChunk> chunks) {
        const std::size_t weight = weight_of(chunks);
        {
            const std::lock_guard lock(mutex_);
            backlog_ += weight;
            batches_.push_back({std::move(chunks), weight, Clock::now()});
        }
        changed_.notify_all();
    }

    /// How long the oldest chunk has waited.
    Time lag() {
        const std::lock_guard lock(mutex_);
        return batches_.empty() ? Time{} : Clock::now() - batches_.front().since;
    }

    void close() {
        const std::lock_guard lock(mutex_);
        closed_ = true;
        changed_.notify_all();
    }

private:
    struct Batch {
        std::vector<FileChunk> chunks;
        std::size_t weight = 0;
        Clock::time_point since;
    };

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Batch> batches_;
    std::size_t backlog_ = 0;
    Status status_;
    bool closed_ = false;
};

Recorder::Recorder(const FileHeader& header, std::uint64_t seed, const AnyState& start, RecorderOptions options)
    : options_(std::move(options)),
      queue_(std::make_shared<Queue>()),
      writer_(header, seed, start, [this](FileChunk chunk) { fresh_.push_back(std::move(chunk)); }),
      limit_(options_.max_backlog + 2 * weight_of(fresh_)) {
    hand_over();
    std::thread([queue = queue_, write = std::move(options_.write)] {
        block_signals_on_this_thread();
        queue->write_until_closed(write);
    }).detach();
}

Recorder::~Recorder() {
    if (!ended_) end(queue_->wait_for_backlog(0, options_.patience));
}

void Recorder::add(const ClosedTick& tick, Time now) {
    if (ended_) return;
    writer_.add(tick.seats, tick.state, tick.hash);
    if (now < next_flush_ && weight_of(fresh_) < full_batch) return;
    next_flush_ = now + flush_interval;
    writer_.flush();
    hand_over();
    if (ended_ || options_.may_wait || now < next_slow_warning_ || queue_->lag() < slow_disk_lag) return;
    next_slow_warning_ = now + slow_disk_warning_interval;
    if (options_.warn) options_.warn("the disk is slow: the recording is over a second behind, and waits in memory");
}

void Recorder::set_name(int seat, std::string_view name) {
    if (ended_) return;
    writer_.set_name(seat, name);
    hand_over();
}

void Recorder::finish(const AnyState& state) {
    if (ended_) return;
    writer_.finish(state);
    hand_over();
    if (!ended_) end(queue_->wait_for_backlog(0, options_.patience));
}

void Recorder::hand_over() {
    if (fresh_.empty()) return;
    std::vector<FileChunk> chunks = std::exchange(fresh_, {});
    const Status room = queue_->wait_for_backlog(limit_, options_.may_wait ? options_.patience : Time{});
    if (!room) return end(room);
    queue_->push(std::move(chunks));
}

void Recorder::end(const Status& why) {
    ended_ = true;
    queue_->close();
    if (!why && options_.warn) options_.warn("the recording has stopped short: " + why.error().message);
}

}  // namespace detent
