#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <vector>

namespace detent::test {

struct Outcome {
    bool passed = false;
    std::string output;  ///< With each run of white space as one space, since CMake wraps its messages.
};

testing::AssertionResult passes(const Outcome& outcome);
/// Whether it failed, and its output matches every one of the regular expressions.
testing::AssertionResult fails_with(const Outcome& outcome, const std::vector<std::string>& patterns);

/// A user's project, in an empty folder named after the running test, that has found the installed package.
class Project {
public:
    explicit Project(const std::string& cmake_lists);

    void write(const std::string& path, const std::string& text) const;
    [[nodiscard]] Outcome configure(const std::string& options = "") const;
    /// Configures the first time. Goes on past a failure, so that one build shows every finding.
    [[nodiscard]] Outcome build(const std::string& target = "all") const;
    /// Runs a shell command in the project's folder.
    [[nodiscard]] Outcome run(const std::string& command) const;

private:
    std::filesystem::path folder_;
};

/// The header of a whole game named Race, with `step` as its step's body and `before` ahead of the struct.
std::string race_header(const std::string& step, const std::string& before = "");

}  // namespace detent::test
