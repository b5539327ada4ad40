#include "commands_fixture.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>

namespace detent::test {
namespace {

/// Enough for a captured message, and not for a snapshot or a report.
Outcome run_tool_on_a_full_disk(const std::vector<std::string>& arguments) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{500, usual.rlim_max};
    std::fflush(stdout);
    setrlimit(RLIMIT_FSIZE, &small);
    Outcome outcome = run_tool(arguments);
    setrlimit(RLIMIT_FSIZE, &usual);
    std::clearerr(stdout);
    return outcome;
}

TEST_F(Commands, StateKeepsTheOldSnapshotIfTheNewOneCannotBeWritten) {
    const std::string snapshot = snapshot_at(5);
    for (const std::string& out : {snapshot, (folder / "new").string()}) {
        EXPECT_THAT(run_tool_on_a_full_disk({"replay", "state", replay, "--tick", "6", "--out", out}),
                    exits(2, "File too large"));
    }
    EXPECT_EQ(run_detent({"info", snapshot, "--json"}).json()["tick"], 5);
    EXPECT_THAT(files_in(folder / ""), testing::UnorderedElementsAre(replay, snapshot));
}

TEST_F(Commands, StateWritesThroughALinkAndKeepsTheMode) {
    namespace fs = std::filesystem;
    const fs::path snapshot = snapshot_at(5);
    permissions(snapshot, fs::perms::owner_all);
    create_symlink(snapshot.filename(), folder / "link");
    EXPECT_EQ(run_tool({"replay", "state", replay, "--tick", "6", "--out", folder / "link"}).code, 0);
    EXPECT_TRUE(is_symlink(folder / "link"));
    EXPECT_EQ(run_detent({"info", snapshot, "--json"}).json()["tick"], 6);
    EXPECT_EQ(status(snapshot).permissions(), fs::perms::owner_all);
}

TEST_F(Commands, StateWritesToAPipeOnlyIfItHasAReader) {
    const std::string pipe = folder / "pipe";
    ASSERT_EQ(mkfifo(pipe.c_str(), S_IRWXU), 0);
    const std::vector<std::string> command{"replay", "state", replay, "--tick", "5", "--out", pipe};
    EXPECT_THAT(run_tool(command), exits(2, "nothing is reading"));
    const int reader = open(pipe.c_str(), O_RDONLY | O_NONBLOCK);
    EXPECT_EQ(run_tool(command).code, 0);
    EXPECT_EQ(read(reader, bytes.data(), bytes.size()), std::filesystem::file_size(snapshot_at(5)));
    close(reader);
}

TEST_F(Commands, LeaveNoPartOfAReportThatCannotBeWritten) {
    const Outcome soak =
        run_tool_on_a_full_disk({"soak", "--seconds", "5", "--corrupt-at", "200", "--reports", folder / "reports"});
    EXPECT_THAT(soak.err, HasSubstr("File too large"));
    EXPECT_THAT(files_in(folder / "reports"), testing::IsEmpty());
}

TEST_F(Commands, FailIfTheirOutputCannotBeWritten) {
    const std::string other = write(scripted_replay(game<Medley<0>>(), 1300, 2));
    const std::string heavy =
        write(file_of(scripted_chunks(**game<Medley<0>>().simulate(save(Medley<0>::Setup{.ballast = 9000})), 0)));
    for (const char* command : {"--help", "info $1", "dump $1", "diff $1 $2", "diff $1 $3 --all"}) {
        const std::string script = std::string("exec $0 ") + command + " >/dev/full";
        EXPECT_THAT(run_program({"/bin/sh", "-c", script, DETENT_COMMAND, replay, other, heavy}),
                    exits(2, "cannot write to standard output"))
            << command;
    }
}

TEST_F(Commands, HintAtADiffThatAShellCanRun) {
    for (const char* name : {"it's $HOME *", "new\nline \xFF'"}) {
        const std::string log =
            run_tool({"soak", "--seconds", "5", "--corrupt-at", "200", "--reports", folder / name}).err;
        const std::size_t start = log.find("detent diff");
        const std::string hint = log.substr(start, log.find('\n', start) - start);
        EXPECT_THAT(run_program({"/bin/bash", "-c", R"(detent() { "$0" "$@"; }; )" + hint, DETENT_COMMAND}),
                    exits(1, "desync at tick 200"));
    }
}

}  // namespace
}  // namespace detent::test
