#include "drift.hpp"
#include "process.hpp"

#include <detent/files.hpp>
#include <detent/hash.hpp>
#include <detent/server.hpp>
#include <detent/verify_replay.hpp>

#include <gmock/gmock.h>

#include <csignal>
#include <fstream>

namespace detent::test {
namespace {

using testing::HasSubstr;

/// Runs a fast match in `folder`, after the shell command `before`.
std::vector<std::string> fast_match_in(const TemporaryFolder& folder, const std::string& options,
                                       const std::string& before = ":") {
    return {"/bin/sh", "-c", before + R"( && cd "$0" && exec "$1" --fast --ticks 50000 )" + options, folder / "",
            DRIFT_SERVER};
}

ReplayReader open_replay(const std::filesystem::path& path) { return *ReplayReader::open(*open_file(path)); }

TEST(ServerRecording, GoesToANewFileUnlessToldOtherwise) {
    const TemporaryFolder folder;
    EXPECT_EQ(Process(fast_match_in(folder, "--no-record")).wait(), 0);
    EXPECT_FALSE(exists(folder / "replays"));
    EXPECT_EQ(Process(fast_match_in(folder, "")).wait(), 0);
    Process second(fast_match_in(folder, ""));
    EXPECT_EQ(second.wait(), 0);

    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(folder / "replays")) {
        ReplayReader replay = open_replay(entry.path());
        const Verification result = *verify_replay(game<Drift>(), replay);
        EXPECT_FALSE(replay.truncated());
        EXPECT_EQ(result.ticks, 50'000U);
        EXPECT_THAT(second.out(), HasSubstr(hash_text(result.hash)));
        ++count;
    }
    EXPECT_EQ(count, 2);
}

TEST(ServerRecording, RefusesToReplaceAFileButPlaysOnWithoutItsFolder) {
    const TemporaryFolder folder;
    std::ofstream(folder / "replays") << "mine";
    Process refused(fast_match_in(folder, "--record replays"));
    EXPECT_EQ(refused.wait(), 2);
    EXPECT_THAT(refused.err(), HasSubstr("already exists"));
    Process unrecorded(fast_match_in(folder, ""));
    EXPECT_EQ(unrecorded.wait(), 0);
    EXPECT_THAT(unrecorded.err(), HasSubstr("will not be recorded"));
    EXPECT_EQ(file_size(folder / "replays"), 4U);
}

TEST(ServerRecording, OnAFullDiskIsLoggedAndTheMatchGoesOn) {
    const TemporaryFolder folder;
    Process server(fast_match_in(folder, "--record match", "ulimit -f 64"));
    EXPECT_EQ(server.wait(), 0);
    EXPECT_THAT(server.out(), HasSubstr("50000 ticks"));
    EXPECT_THAT(server.err(), HasSubstr("the recording has stopped short"));
    ReplayReader replay = open_replay(folder / "match");
    EXPECT_TRUE(replay.truncated());
    EXPECT_GT(verify_replay(game<Drift>(), replay)->ticks, 0U);
}

TEST(ServerRecording, ByDefaultLeavesRoomOnTheDisk) {
    const TemporaryFolder folder;
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(folder / "");
    for (const char* file : {"", "named"}) {
        const ServerOptions options{.ticks = 5000, .fast = true, .record_file = file, .disk_reserve = UINT64_MAX};
        const std::unique_ptr<Server> server = *Server::create(game<Drift>(), game<Drift>().default_setup(), options);
        server->run(false);
        EXPECT_EQ(server->authority().tick(), 5000U);
    }
    std::filesystem::current_path(before);
    EXPECT_TRUE(open_replay(*std::filesystem::directory_iterator(folder / "replays")).truncated());
    EXPECT_EQ(open_replay(folder / "named").ticks(), 5000U);
}

TEST(ServerRecording, AfterAKillLacksAtMostTheLastSecond) {
    const TemporaryFolder folder;
    ServerProcess server(DRIFT_SERVER, {"--record", folder / "match"});
    double ticks = 0;
    ASSERT_TRUE(eventually([&] { return (ticks = server.metric("detent_ticks_total")) >= 110; }));
    server.signal(SIGKILL);
    server.wait();
    ReplayReader replay = open_replay(folder / "match");
    EXPECT_TRUE(replay.truncated());
    EXPECT_GE(verify_replay(game<Drift>(), replay)->ticks, ticks - 60);
}

}  // namespace
}  // namespace detent::test
