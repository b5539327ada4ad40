#include "workspace.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace detent::test {
namespace {

std::vector<std::string> findings_in(const std::string& errors) {
    std::vector<std::string> findings;
    std::istringstream lines(errors);
    for (std::string line; std::getline(lines, line);) {
        const std::size_t place_end = line.find(": error: ");
        if (place_end == std::string::npos || !line.ends_with(']')) continue;
        const std::filesystem::path place = line.substr(0, line.rfind(':', place_end - 1));
        const std::size_t rule = line.rfind('[') + 1;
        findings.push_back(place.filename().string() + ' ' + line.substr(rule, line.size() - 1 - rule));
    }
    return findings;
}

}  // namespace

// The folder's name has a space in it, as users' often do.
Workspace::Workspace() : folder_(DETENT_SCRATCH) {
    const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
    std::string name = std::string(test.test_suite_name()) + ' ' + test.name();
    std::ranges::replace(name, '/', ' ');
    folder_ /= name;
    std::filesystem::remove_all(folder_);
    std::filesystem::create_directories(folder_);
}

void Workspace::write(const std::string& path, const std::string& text) const {
    std::filesystem::create_directories((folder_ / path).parent_path());
    std::ofstream(folder_ / path, std::ios::binary) << text;
}

std::string Workspace::read(const std::string& path) const {
    std::ostringstream text;
    text << std::ifstream(folder_ / path, std::ios::binary).rdbuf();
    return text.str();
}

LintRun Workspace::lint(const std::string& arguments) const {
    const std::string command = "cd '" + folder() + "' && '" DETENT_LINTER "' " + arguments + " >out.txt 2>err.txt";
    const int status = std::system(command.c_str());
    const std::string errors = read("err.txt");
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read("out.txt"), errors, findings_in(errors)};
}

testing::AssertionResult refuses(const LintRun& run, const std::string& cause) {
    if (run.status == 2 && run.errors.find(cause) != std::string::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "exit " << run.status << ": " << run.errors;
}

}  // namespace detent::test
