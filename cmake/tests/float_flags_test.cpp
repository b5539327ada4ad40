#include "project.hpp"

namespace detent::test {
namespace {

TEST(FloatFlags, AreRefusedOnASimulationAndOnAllThatLinksIt) {
    const Project project(R"(
        detent_add_simulation(sim a.cpp)
        detent_add_simulation(fast a.cpp)
        target_compile_options(fast PRIVATE $<$<CONFIG:Release>:-ffast-math>)
        add_library(middle STATIC a.cpp)
        target_link_libraries(middle PRIVATE sim)
        add_executable(client a.cpp fused.cpp)
        target_link_libraries(client PRIVATE middle)
        target_compile_options(client PRIVATE -mfpmath=387)
        set_source_files_properties(fused.cpp PROPERTIES COMPILE_OPTIONS -ffp-contract=fast)
        add_library(tuning INTERFACE)
        target_compile_options(tuning INTERFACE -freciprocal-math)
        add_executable(server a.cpp)
        target_link_libraries(server PRIVATE sim tuning)
        add_library(renderer STATIC a.cpp)
        target_compile_options(renderer PRIVATE -Ofast))");
    project.write("a.cpp", "");
    project.write("fused.cpp", "");
    const Outcome outcome = project.configure();
    EXPECT_TRUE(
        fails_with(outcome, {"fast is a simulation, but is built with -ffast-math",
                             "client links a simulation \\(client -> middle -> sim\\), but is built with -mfpmath=387",
                             "-ffp-contract=fast, from the properties of [^[]*fused.cpp",
                             "-freciprocal-math, from server -> tuning \\[fp-env\\]"}));
    EXPECT_THAT(outcome.output, testing::Not(testing::HasSubstr("renderer")));
}

TEST(FloatFlags, AreRefusedInTheGlobalFlags) {
    const Project project("detent_add_simulation(sim a.cpp)");
    project.write("a.cpp", "");
    EXPECT_TRUE(fails_with(project.configure("-DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE=-Ofast"),
                           {"-Ofast, from CMAKE_CXX_FLAGS_RELEASE"}));
}

TEST(FloatFlags, AreRefusedByTheHeadersOutsideCMake) {
    const Project project("");
    project.write("a.cpp", "#include <detent/fields.hpp>\n");
    const std::string compile = "g++ -std=c++20 -fsyntax-only '-I" DETENT_PREFIX "/include/detent-sim' a.cpp ";
    EXPECT_TRUE(fails_with(project.run(compile + "-ffinite-math-only"), {"-ffast-math or its parts"}));
#if defined(__x86_64__)
    EXPECT_TRUE(fails_with(project.run(compile + "-mfpmath=387"), {"x87 arithmetic"}));
#endif
}

#if defined(__x86_64__)
// No guarded build can fuse, so this compiles a game's entry points by hand.
TEST(Canary, RefusesToRunAGameThatFusesAndNamesTheFlag) {
    if (!__builtin_cpu_supports("fma")) GTEST_SKIP() << "this CPU cannot fuse";
    const Project project("");
    project.write("race.hpp", race_header(""));
    project.write("main.cpp", R"(
        #include "race.hpp"
        #include <detent/vetted/game_entry.hpp>
        #include <cstdio>
        template <> std::uint64_t detent::detail::source_digest<Race>() { return 0; }
        int main() {
            const auto simulation = detent::game<Race>().simulate(detent::save(Race::Setup{}));
            if (!simulation) std::puts(simulation.error().message.c_str());
            return simulation ? 0 : 1;
        })");
    const auto run_with = [&](const std::string& flags) {
        return project.run("g++ -std=c++20 -O2 -march=x86-64-v3 '-I" DETENT_PREFIX "/include/detent-sim' main.cpp " +
                           flags + " '" DETENT_PREFIX "'/lib*/libdetent_sim.a && ./a.out");
    };
    EXPECT_TRUE(passes(run_with("-ffp-contract=off -fno-tree-vectorize")));
    EXPECT_TRUE(fails_with(run_with("-ffp-contract=fast"), {"fuses multiply and add", "-ffp-contract=off"}));
    if (project.run("g++ -dumpversion").output == "12 ") {
        EXPECT_TRUE(fails_with(run_with("-ffp-contract=off"), {"vectorised", "-fno-tree-vectorize"}));
    }
}
#endif

}  // namespace
}  // namespace detent::test
