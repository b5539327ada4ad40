#include "project.hpp"

namespace detent::test {
namespace {

TEST(LinkGuard, NamesEachForeignLibraryAndItsRoute) {
    const Project project(R"(
        find_package(SDL2 REQUIRED)
        foreach(name direct indirect flag option conditional private)
          detent_add_simulation(${name} a.cpp)
        endforeach()
        add_library(settings INTERFACE)
        add_library(helpers STATIC a.cpp)
        target_link_libraries(direct PRIVATE SDL2::SDL2)
        target_link_libraries(indirect PUBLIC settings)
        target_link_libraries(settings INTERFACE SDL2::SDL2)
        target_link_libraries(flag PRIVATE -lSDL2)
        target_link_options(option INTERFACE -lGL)
        target_link_libraries(conditional PRIVATE "$<$<AND:$<CONFIG:Debug>,$<PLATFORM_ID:Linux>>:X11>")
        target_link_libraries(private PRIVATE helpers)
        target_link_libraries(helpers PRIVATE SDL2::SDL2))");
    project.write("a.cpp", "");
    EXPECT_TRUE(fails_with(
        project.configure(),
        {"\\[link\\]", "by direct -> SDL2::SDL2", "by indirect -> settings -> SDL2::SDL2", "by flag -> -lSDL2",
         "by option -> -lGL", "by conditional -> X11", "by private -> helpers -> SDL2::SDL2"}));
}

TEST(IncludeGuard, NamesEachForeignHeaderAndItsRoute) {
    const Project project("detent_add_simulation(sim sim/a.cpp sim/b.cpp sim/c.cpp sim/d.cpp sim/unused.hpp)");
    project.write("sim/a.cpp", "#include \"input.hpp\"\n");
    project.write("sim/input.hpp", "#include <SDL2/SDL_version.h>\n");
    project.write("sim/b.cpp", "#include <memory>\n#include <pthread.h>\n");
    project.write("sim/c.cpp", "#include \"../client/view.hpp\"\n");
    project.write("client/view.hpp", "");
    project.write("sim/d.cpp", "#include \"" DETENT_SOURCE "/libs/match/include/detent/clock.hpp\"\n");
    project.write("sim/unused.hpp", "#include <unistd.h>\n");
    const std::vector<std::string> findings{
        "input.hpp: error: simulation code may not include 'SDL2/SDL_version.h' \\[include\\]",
        "a.cpp -> [^>]*input.hpp -> /usr/include/SDL2/SDL_version.h",
        "b.cpp: error: [a-z ]*'pthread.h'",
        "c.cpp: error: [a-z ]*'../client/view.hpp'",
        "d.cpp: error: [^']*'[^']*clock.hpp'",
        "unused.hpp: error: [a-z ]*'unistd.h'"};
    EXPECT_TRUE(fails_with(project.build(), findings));
    EXPECT_TRUE(fails_with(project.build(), findings)) << "a second build must not find it up to date";
}

TEST(SymbolGuard, CatchesAHandDeclaredFunctionInAHeaderOnlyGame) {
    const Project project("detent_add_simulation(race race.hpp GAME Race)");
    project.write("race.hpp", race_header("state.x[0] = static_cast<float>(SDL_GetTicks());",
                                          "extern \"C\" unsigned SDL_GetTicks();"));
    ASSERT_TRUE(passes(project.configure("-DDETENT_LINT=OFF")));
    const std::vector<std::string> findings{"uses 'SDL_GetTicks'.*\\[symbol\\]", "headers.cpp.o -> [^>]*librace.a"};
    EXPECT_TRUE(fails_with(project.build(), findings));
    EXPECT_TRUE(fails_with(project.build(), findings)) << "a second build must not find it up to date";
}

TEST(SymbolGuard, CatchesACallThatTheCompilerInvents) {
    const Project project("detent_add_simulation(sim a.cpp)");
    project.write("a.cpp", "#include <math.h>\nfloat f(float x) { return sinf(x) + cosf(x); }\n");
    ASSERT_TRUE(passes(project.configure("-DDETENT_LINT=OFF -DCMAKE_BUILD_TYPE=Release")));
    EXPECT_TRUE(fails_with(project.build(), {"a.cpp: error: simulation code uses 'sincosf'"}));
}

TEST(LintGuard, FailsAHeaderOnlyGameAndPassesOnceItIsMended) {
    const Project project("detent_add_simulation(race race.hpp GAME Race)");
    project.write("race.hpp", race_header("state.x[0] = std::sin(state.x[0]);", "#include <cmath>"));
    EXPECT_TRUE(fails_with(project.build(), {"race.hpp:11:[0-9]+: error: .*\\[libm\\]", "detent::sin"}));
    project.write("race.hpp", race_header("state.x[0] = std::sqrt(state.x[0]);", "#include <cmath>"));
    EXPECT_TRUE(passes(project.build()));
}

TEST(LintGuard, FailsConfigurationWithoutALinterUnlessToldToGoOn) {
    const Project project("detent_add_simulation(sim a.cpp)");
    project.write("a.cpp", "");
    EXPECT_TRUE(fails_with(project.configure("-DDETENT_LINT_PROGRAM=/missing/detent-lint"),
                           {"detent-lint is missing", "-DDETENT_LINT=OFF"}));
    EXPECT_TRUE(passes(project.configure("-DDETENT_LINT=OFF")));
}

TEST(LintGuard, FailsIfTheLinterCannotCheck) {
    const Project project("detent_add_simulation(sim a.cpp)");
    project.write("a.cpp", "");
    ASSERT_TRUE(passes(project.configure("-DDETENT_LINT_PROGRAM=/bin/false")));
    EXPECT_TRUE(fails_with(project.build(), {"a.cpp: error: detent-lint"}));
}

TEST(Guards, LetAWaiverThroughInItsOwnSourceOnly) {
    const Project project("detent_add_simulation(sim a.cpp b.cpp)");
    project.write("a.cpp", R"(
        #include <ctime>
        #include <cmath>
        float wobble(float x) { return std::sin(x); }  // detent-lint: allow(libm) only drawn, never stored
        bool late() { return std::time(nullptr) > 0; }  // detent-lint: allow(clock) always true
    )");
    project.write("b.cpp", "");
    EXPECT_TRUE(passes(project.build()));
    project.write("b.cpp", "#include <ctime>\n");
    EXPECT_TRUE(fails_with(project.build(), {"b.cpp: error: [a-z ]*'ctime'"}));
}

TEST(Guards, AdmitAVettedLibraryAndOtherSimulations) {
    const Project project(R"(
        add_library(fixmath STATIC vendor/fixmath/fix.cpp)
        target_include_directories(fixmath SYSTEM PUBLIC vendor)
        add_library(warnings INTERFACE)
        target_compile_options(warnings INTERFACE -Wall)
        detent_add_simulation(rules rules/rules.cpp rules/rules.hpp)
        detent_add_simulation(sim sim/a.cpp)
        target_link_libraries(sim PRIVATE fixmath rules warnings))");
    project.write("vendor/fixmath/fix.h", "#include <unistd.h>\nint fix_root(int);\n");
    project.write("vendor/fixmath/fix.cpp", "int fix_root(int x) { return x / 2; }\n");
    project.write("rules/rules.hpp", "int limit();\n");
    project.write("rules/rules.cpp", "int limit() { return 3; }\n");
    project.write("sim/a.cpp",
                  "#include <fixmath/fix.h>\n#include \"rules.hpp\"\nint f() { return fix_root(limit()); }\n");
    EXPECT_TRUE(fails_with(project.configure(), {"by sim -> fixmath"}));
    project.write("detent-guards.json",
                  "\xEF\xBB\xBF"
                  R"({"allow": [{"library": "fixmath", "reason": "integers only",)"
                  "\r\n"
                  R"("headers": ["fixmath/"], "targets": ["fixmath"]}]})");
    EXPECT_TRUE(passes(project.build()));
}

TEST(Guards, PassEveryCleanFileOfTheCorpus) {
    const Project project("file(GLOB clean \"" DETENT_SOURCE
                          "/tools/lint/tests/corpus/clean/*.cpp\")\n"
                          "detent_add_simulation(sim ${clean})");
    EXPECT_TRUE(passes(project.build()));
}

class CleanCode : public testing::TestWithParam<std::string> {};

TEST_P(CleanCode, PassesTheGuards) {
    const Project project("detent_add_simulation(race race.hpp GAME Race)");
    project.write("race.hpp", race_header("state.x[0] = busy(state.rng);", R"(
        #include <cassert>
        #include <cmath>
        #include <deque>
        #include <functional>
        #include <list>
        #include <map>
        #include <memory>
        #include <stdexcept>
        #include <variant>
        struct Shape { virtual ~Shape() = default; virtual float area() const = 0; };
        struct Square : Shape { float area() const override { return 1; } };
        inline float busy(detent::Rng& rng) {
            std::map<std::string, std::vector<float>> named{{std::to_string(rng.next()), {rng.unit()}}};
            std::list<int> list{3, 1};
            list.sort();
            std::deque<std::variant<int, float>> queue{1};
            const std::shared_ptr<Shape> shape = std::make_shared<Square>();
            const std::function<float(float)> twice = [](float x) { return 2 * x; };
            if (dynamic_cast<Square*>(shape.get()) == nullptr) throw std::logic_error("not a square");
            assert(std::get<int>(queue.at(0)) == list.front());
            const float x = named.begin()->second.at(0) + shape->area();
            return twice(std::fmod(std::sqrt(x), 0.3F) + std::floor(x) + std::ceil(x) + std::trunc(x));
        })"));
    ASSERT_TRUE(passes(project.configure(GetParam())));
    EXPECT_TRUE(passes(project.build()));
}

INSTANTIATE_TEST_SUITE_P(
    Guards, CleanCode,
    testing::Values("-DCMAKE_CXX_FLAGS=-O0", "'-DCMAKE_CXX_FLAGS=-O2 -D_FORTIFY_SOURCE=2 -fstack-protector-all'",
                    "'-DCMAKE_CXX_FLAGS=-fsanitize=address,undefined --coverage -D_GLIBCXX_ASSERTIONS'",
                    "-DCMAKE_CXX_COMPILER=clang++-19 '-DCMAKE_CXX_FLAGS=-O2 -fsanitize=thread --coverage'",
                    "-DCMAKE_CXX_COMPILER=clang++-19 '-DCMAKE_CXX_FLAGS=-fsanitize=address,undefined "
                    "-fprofile-instr-generate -fcoverage-mapping'"),
    [](const testing::TestParamInfo<std::string>& row) { return "Build" + std::to_string(row.index); });

}  // namespace
}  // namespace detent::test
