#pragma once

#include "medley.hpp"
#include "run.hpp"
#include "scripted_replay.hpp"

#include <detent/files.hpp>
#include <detent/tool_main.hpp>

namespace detent::test {

inline Outcome run_tool_of(const AnyGame& of, const std::vector<std::string>& arguments,
                           const GameOptions& options = {}) {
    std::vector<const char*> pointers{"tool"};
    for (const std::string& argument : arguments) pointers.push_back(argument.c_str());
    testing::internal::CaptureStdout();
    testing::internal::CaptureStderr();
    const int code = tool_main(of, static_cast<int>(pointers.size()), pointers.data(), options);
    return {code, testing::internal::GetCapturedStdout(), testing::internal::GetCapturedStderr()};
}

template <int Rules = 0>
Outcome run_tool(const std::vector<std::string>& arguments) {
    return run_tool_of(game<Medley<Rules>>(), arguments);
}

class Commands : public testing::Test {
protected:
    std::string write(std::span<const std::byte> content) {
        const OutputFile file = *OutputFile::create(folder / std::to_string(++count));
        EXPECT_TRUE(file.append(content));
        return file.path();
    }

    std::string cut(const std::string& path, std::uintmax_t less) {
        std::string copy = folder / std::to_string(++count);
        std::filesystem::copy(path, copy);
        std::filesystem::resize_file(copy, std::filesystem::file_size(copy) - less);
        return copy;
    }

    std::string snapshot_at(int tick) {
        std::string path = folder / std::to_string(++count);
        EXPECT_THAT(run_tool({"replay", "state", replay, "--tick", std::to_string(tick), "--out", path}),
                    exits(0, "wrote"));
        return path;
    }

    TemporaryFolder folder;
    int count = 0;
    std::vector<std::byte> bytes = scripted_replay(game<Medley<0>>(), 1300);
    std::string replay = write(bytes);
};

}  // namespace detent::test
