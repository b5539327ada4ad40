#include "project.hpp"

#include <cstdlib>
#include <fstream>

namespace detent::test {

testing::AssertionResult passes(const Outcome& outcome) {
    return outcome.passed ? testing::AssertionSuccess() : testing::AssertionFailure() << outcome.output;
}

testing::AssertionResult fails_with(const Outcome& outcome, const std::vector<std::string>& patterns) {
    if (outcome.passed) return testing::AssertionFailure() << "it passed: " << outcome.output;
    for (const std::string& pattern : patterns) {
        if (!testing::Value(outcome.output, testing::ContainsRegex(pattern))) {
            return testing::AssertionFailure() << "no '" << pattern << "' in: " << outcome.output;
        }
    }
    return testing::AssertionSuccess();
}

// The folder's name has a space in it, as users' often do.
Project::Project(const std::string& cmake_lists) : folder_(DETENT_SCRATCH) {
    folder_ /= std::string("my ") + testing::UnitTest::GetInstance()->current_test_info()->name();
    std::filesystem::remove_all(folder_);
    write("CMakeLists.txt",
          "cmake_minimum_required(VERSION 3.25)\nproject(user CXX)\n"
          "find_package(detent REQUIRED COMPONENTS sim harness)\n" +
              cmake_lists + "\n");
}

void Project::write(const std::string& path, const std::string& text) const {
    std::filesystem::create_directories((folder_ / path).parent_path());
    std::ofstream(folder_ / path, std::ios::binary) << text;
}

Outcome Project::configure(const std::string& options) const {
    return run("'" DETENT_CMAKE "' -B build -G Ninja '-DCMAKE_PREFIX_PATH=" DETENT_PREFIX "' " + options);
}

Outcome Project::build(const std::string& target) const {
    if (!std::filesystem::exists(folder_ / "build/build.ninja")) {
        if (Outcome configured = configure(); !configured.passed) return configured;
    }
    return run("'" DETENT_CMAKE "' --build build --parallel 2 --target " + target + " -- -k 0");
}

Outcome Project::run(const std::string& command) const {
    Outcome outcome;
    outcome.passed = std::system(("cd '" + folder_.string() + "' && (" + command + ") >output.txt 2>&1").c_str()) == 0;
    std::ifstream file(folder_ / "output.txt");
    for (std::string word; file >> word;) outcome.output += word + ' ';
    return outcome;
}

std::string race_header(const std::string& step, const std::string& before) {
    return "#pragma once\n#include <detent/sim.hpp>\n" + before + R"(
struct Race {
    static constexpr std::string_view name = "race";
    static constexpr int max_players = 4;
    struct Setup { float speed = 0.1F; DETENT_FIELDS(Setup, speed) };
    struct Input { std::int8_t move = 0; DETENT_FIELDS(Input, move) };
    struct State { detent::Rng rng; std::array<float, max_players> x{}; DETENT_FIELDS(State, rng, x) };
    static void start(State& state, const Setup&, std::uint64_t seed) { state.rng = detent::Rng{seed}; }
    static void step([[maybe_unused]] State& state, [[maybe_unused]] const detent::Tick<Race>& tick) { )" +
           step + " }\n};\n";
}

}  // namespace detent::test
