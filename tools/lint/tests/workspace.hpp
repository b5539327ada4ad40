#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <vector>

namespace detent::test {

struct LintRun {
    int status = 0;
    std::string output;
    std::string errors;
    std::vector<std::string> findings;  ///< Each as "file:line rule", the file without its folder.
};

/// An empty folder, named after the running test, in which the linter runs.
class Workspace {
public:
    Workspace();

    void write(const std::string& path, const std::string& text) const;
    [[nodiscard]] std::string read(const std::string& path) const;
    [[nodiscard]] std::string folder() const { return folder_.string(); }

    /// `arguments` are split by the shell.
    [[nodiscard]] LintRun lint(const std::string& arguments) const;

private:
    std::filesystem::path folder_;
};

/// Whether the linter exited with 2 and gave a message that holds `cause`.
testing::AssertionResult refuses(const LintRun& run, const std::string& cause);

}  // namespace detent::test
