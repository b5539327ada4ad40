#pragma once

#include "process.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace detent::test {

using testing::HasSubstr;

struct Outcome {
    int code = -1;
    std::string out;
    std::string err;

    [[nodiscard]] nlohmann::json json() const { return nlohmann::json::parse(out); }
};

inline void PrintTo(const Outcome& outcome, std::ostream* stream) {
    *stream << "exit " << outcome.code << '\n' << outcome.out << outcome.err;
}

MATCHER_P2(exits, code, words, "") {
    return arg.code == code && (code == 2 ? arg.err : arg.out).find(words) != std::string::npos;
}

inline Outcome run_program(std::vector<std::string> arguments) {
    Process process(std::move(arguments));
    const int code = process.wait().value_or(-1);
    return {code, process.out(), process.err()};
}

inline Outcome run_detent(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), DETENT_COMMAND);
    return run_program(std::move(arguments));
}

inline std::vector<std::string> files_in(const std::filesystem::path& folder) {
    std::error_code not_there;
    std::vector<std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder, not_there)) files.push_back(entry.path());
    return files;
}

}  // namespace detent::test
