#include <fstream>
#include <set>
#include <sstream>

#include "workspace.hpp"

namespace detent::test {
namespace {

std::vector<std::filesystem::path> corpus_files(const std::string& folder) {
    const std::filesystem::directory_iterator files(DETENT_CORPUS "/" + folder);
    return {begin(files), end(files)};
}

std::set<std::string> marks_in(const std::filesystem::path& file) {
    constexpr std::string_view mark = "// HAZARD:";
    std::set<std::string> marks;
    std::ifstream lines(file);
    int number = 1;
    for (std::string line; std::getline(lines, line); ++number) {
        const std::size_t start = line.find(mark);
        if (start == std::string::npos) continue;
        std::istringstream rules(line.substr(start + mark.size()));
        for (std::string rule; rules >> rule;)
            marks.insert(file.filename().string() + ':' + std::to_string(number) + ' ' + rule);
    }
    return marks;
}

void expect_exactly_the_marks(const std::string& flags) {
    const LintRun run =
        Workspace().lint("'" DETENT_CORPUS "'/cases/*.cpp -- -isystem '" DETENT_SIM_HEADERS "' " + flags);
    ASSERT_EQ(run.status, 1) << run.errors;
    std::set<std::string> marks;
    for (const std::filesystem::path& file : corpus_files("cases")) marks.merge(marks_in(file));
    const std::set<std::string> found(run.findings.begin(), run.findings.end());
    for (const std::string& mark : marks) EXPECT_TRUE(found.contains(mark)) << "missed " << mark;
    for (const std::string& finding : found) EXPECT_TRUE(marks.contains(finding)) << "false alarm " << finding;
}

TEST(Corpus, EveryHazardIsFoundOnAMarkedLine) {
    const LintRun run = Workspace().lint("'" DETENT_CORPUS "'/hazard/*.cpp");
    ASSERT_EQ(run.status, 1) << run.errors;
    for (const std::filesystem::path& file : corpus_files("hazard")) {
        const std::set<std::string> marks = marks_in(file);
        EXPECT_THAT(run.findings, testing::Contains(testing::AnyOfArray(marks.begin(), marks.end()))) << file;
    }
}

TEST(Corpus, CleanFilesPassInSilence) {
    const LintRun run = Workspace().lint("'" DETENT_CORPUS "'/clean/*.cpp");
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(run.errors, "");
}

TEST(Corpus, CasesGiveExactlyTheirMarks) { expect_exactly_the_marks(""); }

TEST(Corpus, CasesGiveExactlyTheirMarksWithLibcxx) { expect_exactly_the_marks("-stdlib=libc++ -O2"); }

}  // namespace
}  // namespace detent::test
