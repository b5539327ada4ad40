#include "drift_options.hpp"

#include <detent/server_main.hpp>

#include <gmock/gmock.h>

#include <chrono>

namespace detent {
namespace {

struct Finished {
    int code = 0;
    std::string out;
    std::string err;
};

Finished run_server(std::vector<const char*> arguments, const GameOptions& options = DriftOptions{}) {
    arguments.insert(arguments.begin(), {"drift-server", "--no-record"});
    testing::internal::CaptureStdout();
    testing::internal::CaptureStderr();
    const int code = server_main(game<Drift>(), static_cast<int>(arguments.size()), arguments.data(), options);
    return {code, testing::internal::GetCapturedStdout(), testing::internal::GetCapturedStderr()};
}

TEST(ServerMain, PrintsTheOutcomeAndThenTheHashOfABareRun) {
    const auto simulation = *game<Drift>().simulate(save(Drift::Setup{100}));
    const auto state = simulation->start(7);
    const std::array<Presence, Drift::max_players> nobody{};
    const std::vector<std::byte> inputs(nobody.size() * game<Drift>().info().input_layout.size);
    for (std::uint32_t tick = 0; tick < 500; ++tick) simulation->step(*state, tick, {nobody, inputs});

    const Finished finished = run_server({"--ballast", "100", "--seed", "7", "--ticks", "500", "--fast"});
    EXPECT_EQ(finished.code, exit_success);
    EXPECT_EQ(finished.out, "500 ticks, 0 joins\n" + hash_text(state->hash()) + "\n");
}

TEST(ServerMain, WaitsForTheClockAndEndsOnTheSameHash) {
    const auto start = std::chrono::steady_clock::now();
    const Finished paced = run_server({"--seed", "3", "--ticks", "12"});
    EXPECT_GE(std::chrono::steady_clock::now() - start, std::chrono::milliseconds(180));
    EXPECT_EQ(paced.out, run_server({"--seed", "3", "--ticks", "12", "--fast"}).out);
}

TEST(ServerMain, AGameWithoutOptionsGetsItsDefaultSetup) {
    const std::vector arguments{"--seed", "3", "--ticks", "9", "--fast"};
    EXPECT_EQ(run_server(arguments, {}).out, run_server(arguments).out);
}

TEST(ServerMain, ASetupThatTheGameRefusesIsBadUsage) {
    const Finished finished = run_server({"--ballast", "13"});
    EXPECT_EQ(finished.code, exit_bad_usage);
    EXPECT_EQ(finished.err, "drift-server: error: 13 is unlucky\n");
}

}  // namespace
}  // namespace detent
