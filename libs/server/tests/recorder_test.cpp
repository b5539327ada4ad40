#include "drift.hpp"
#include "temporary_folder.hpp"

#include <detent/files.hpp>
#include <detent/recorder.hpp>
#include <detent/report_folder.hpp>
#include <detent/script.hpp>
#include <detent/verify_replay.hpp>

#include <gmock/gmock.h>

#include <atomic>
#include <fstream>
#include <mutex>
#include <thread>

namespace detent::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

/// A disk in memory, which a test can fill up or hold still.
struct Disk {
    std::mutex mutex;
    std::vector<std::byte> bytes;
    std::size_t capacity = SIZE_MAX;
    Time delay{};
    std::atomic<bool> stuck = false;

    Status write(std::span<const std::byte> more) {
        stuck.wait(true);
        std::this_thread::sleep_for(delay);
        const std::lock_guard lock(mutex);
        const std::size_t fits = std::min(more.size(), capacity - bytes.size());
        bytes.insert(bytes.end(), more.begin(), more.begin() + static_cast<std::ptrdiff_t>(fits));
        return fits == more.size() ? Status{} : Error{"No space left on device"};
    }

    void release() {
        stuck = false;
        stuck.notify_all();
    }
};

class Recording : public testing::Test {
protected:
    void start(RecorderOptions options = {}) {
        options.write = [disk = disk](std::span<const std::byte> bytes) { return disk->write(bytes); };
        options.warn = [this](const std::string& text) { warnings.push_back(text); };
        recorder.emplace(make_file_header(*simulation, {}), 1, run.state(), std::move(options));
    }

    void step(ScriptedRun& match) {
        match.step();
        recorder->add({match.ticks() - 1, match.seats(), match.state(), match.state().hash()},
                      match.ticks() * Time(1s) / 60);
    }

    void play(int ticks) {
        for (; ticks > 0; --ticks) step(run);
    }

    /// How many ticks on the disk verify, and whether the file is whole.
    std::pair<std::uint32_t, bool> on_disk() {
        const std::lock_guard lock(disk->mutex);
        ReplayReader replay = *ReplayReader::open(memory_source(disk->bytes));
        return {verify_replay(game<Drift>(), replay)->ticks, !replay.truncated()};
    }

    std::shared_ptr<Disk> disk = std::make_shared<Disk>();
    std::unique_ptr<Simulation> simulation = *game<Drift>().simulate(game<Drift>().default_setup());
    ScriptedRun run{*simulation, 1};
    std::vector<std::string> warnings;
    std::optional<Recorder> recorder;
};

TEST_F(Recording, LeavesAtMostThreeQuartersOfASecondUnwrittenWheneverItStops) {
    for (std::uint32_t ticks = 550; ticks < 700; ++ticks) {
        disk = std::make_shared<Disk>();
        ScriptedRun match(*simulation, 1);
        start();
        while (match.ticks() < ticks) step(match);
        recorder.reset();
        ASSERT_THAT(on_disk(), testing::Pair(testing::Ge(ticks - 45), false));
    }
}

TEST_F(Recording, OnAFullDiskWarnsOnceAndKeepsWhatWasWritten) {
    disk->capacity = 8000;
    start();
    play(3000);
    recorder->finish(run.state());
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("No space left")));
    EXPECT_THAT(on_disk(), testing::Pair(testing::AllOf(testing::Gt(0U), testing::Lt(3000U)), false));
}

TEST_F(Recording, OnASlowDiskWarnsAndLosesNothing) {
    disk->stuck = true;
    start();
    std::this_thread::sleep_for(1100ms);
    play(3000);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("the disk is slow")));
    disk->release();
    recorder->finish(run.state());
    EXPECT_EQ(on_disk(), std::pair(3000U, true));
}

TEST_F(Recording, OnADiskThatHangsStopsAtItsLimitWithoutWaiting) {
    disk->stuck = true;
    start({.max_backlog = 10'000, .patience = 1h});
    play(3000);
    recorder->finish(run.state());
    EXPECT_THAT(warnings, testing::Contains(HasSubstr("stopped short: the disk is too slow")));
    disk->release();
}

TEST_F(Recording, DoesNotWaitForeverToClose) {
    disk->stuck = true;
    start({.patience = 10ms});
    play(10);
    recorder->finish(run.state());
    EXPECT_THAT(warnings, testing::Contains(HasSubstr("stopped short")));
    disk->release();
}

TEST_F(Recording, ThatMayWaitLosesNothingToItsLimit) {
    disk->delay = 1ms;
    start({.max_backlog = 0, .may_wait = true, .patience = 1min});
    play(3000);
    recorder->finish(run.state());
    EXPECT_THAT(warnings, testing::IsEmpty());
    EXPECT_EQ(on_disk(), std::pair(3000U, true));
}

TEST(OutputFile, NeverReplacesAFileOrLeavesItsFolder) {
    const TemporaryFolder folder;
    const OutputFile first = *OutputFile::create_in(folder / "new", "../a/b", ".replay");
    EXPECT_EQ(first.path().parent_path(), folder / "new");
    EXPECT_NE(OutputFile::create_in(folder / "new", "../a/b", ".replay")->path(), first.path());
    EXPECT_TRUE(first.append(std::array<std::byte, 1>{}));
    EXPECT_THAT(OutputFile::create(first.path()).error().message, HasSubstr("already exists"));
    EXPECT_THAT(open_file(folder / "new").error().message, HasSubstr("not a regular file"));
    EXPECT_THAT(open_file(folder / "\x1B").error().message, HasSubstr("/?: No such file"));
}

TEST(ReportFolder, KeepsTheNewestReportsAndWhateverElseIsThere) {
    const TemporaryFolder folder;
    std::ofstream(folder / "keep-me.desync") << "mine";
    const DesyncReport report{make_file_header(**game<Drift>().simulate(game<Drift>().default_setup()), {}), {}};
    const auto save_and_count = [&](ReportLimits limits) {
        EXPECT_TRUE(exists(*save_desync_report(folder / "", report, limits)));
        return std::distance(std::filesystem::directory_iterator(folder / ""), {});
    };
    for (int count = 1; count < 8; ++count) EXPECT_EQ(save_and_count({.files = 3}), 1 + std::min(count, 3));
    EXPECT_EQ(save_and_count({.bytes = 1}), 2);
    EXPECT_TRUE(exists(folder / "keep-me.desync"));
}

}  // namespace
}  // namespace detent::test
