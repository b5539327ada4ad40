#include "project.hpp"

namespace detent::test {
namespace {

TEST(Fingerprint, FollowsTheSourcesButNotTheirLineEndings) {
    const Project project(R"(
        detent_add_simulation(race race.hpp GAME Race)
        add_executable(print print.cpp)
        target_link_libraries(print PRIVATE race))");
    project.write("race.hpp", race_header("state.x[0] += gain;", "#include \"unlisted.hpp\""));
    project.write("print.cpp", R"(
        #include "race.hpp"
        #include <detent/fingerprint.hpp>
        #include <cstdio>
        int main() { std::puts(detent::hash_text(detent::fingerprint(detent::game<Race>())->sources).c_str()); })");
    const auto digest_with = [&](const std::string& unlisted) {
        project.write("unlisted.hpp", unlisted);
        EXPECT_TRUE(passes(project.build()));
        return project.run("build/print").output;
    };
    const std::string first = digest_with("constexpr float gain = 1;\n");
    EXPECT_THAT(first, testing::StartsWith("0x"));
    EXPECT_EQ(digest_with("constexpr float gain = 1;\r\n"), first);
    EXPECT_NE(digest_with("constexpr float gain = 2;\n"), first);
}

TEST(Matrix, NamesTheTickAndFieldThatDifferAndFailsOnAMissingToolchain) {
    const Project project("detent_add_simulation(race race.hpp GAME Race)\ndetent_add_matrix(matrix race)");
    project.write("race.hpp", race_header("\n#ifndef __OPTIMIZE__\nif (tick.number == 77) state.x[2] = 1;\n#endif\n"));
    // Stands in for a cross compiler, whether or not this machine has the real one.
    project.write("broken/s390x-linux-gnu-g++", "#!/bin/sh\nexit 1\n");
    ASSERT_TRUE(passes(project.configure()));
    const Outcome outcome =
        project.run("chmod +x broken/* && PATH=\"$PWD/broken:$PATH\" DETENT_ROWS='gcc-O0|s390x' '" DETENT_CMAKE
                    "' --build build --target matrix");
    EXPECT_TRUE(fails_with(
        outcome, {"x86-64-gcc -O2 0x[0-9a-f]+ FAILED: the recorded golden number is 0x0000",
                  "FAILED: differs from x86-64-gcc at tick 77, x\\[2\\]: 0 \\(0x00000000\\) != 1 \\(0x3f800000\\)",
                  "s390x -O2 FAILED: no toolchain; it needs the Debian packages g\\+\\+-s390x-linux-gnu",
                  "apt-get install --no-install-recommends g\\+\\+-s390x-linux-gnu qemu-user "}));
    EXPECT_THAT(outcome.output, testing::Not(testing::HasSubstr("Configuring incomplete")));
}

TEST(Matrix, RefusesAPatternThatMatchesNoRow) {
    const Project project("detent_add_simulation(race race.hpp GAME Race)\ndetent_add_matrix(matrix race)");
    project.write("race.hpp", race_header(""));
    ASSERT_TRUE(passes(project.configure()));
    EXPECT_TRUE(fails_with(project.run("DETENT_ROWS=aarch64 '" DETENT_CMAKE "' --build build --target matrix"),
                           {"no row's name matches 'aarch64'; the rows are .*arm64"}));
}

}  // namespace
}  // namespace detent::test
