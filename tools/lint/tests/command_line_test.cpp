#include "workspace.hpp"

namespace detent::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string database_entry(const Workspace& space, const std::string& file, const std::string& flags) {
    return R"({"directory": ")" + space.folder() + R"(", "file": ")" + file + R"(", "command": "g++ )" + flags +
           " -o a.o -c " + file + "\"}";
}

TEST(LintOutput, GivesThePlaceTheReasonTheRuleAndTheReplacement) {
    const Workspace space;
    space.write("a.cpp", "#include <math.h>\nfloat f(float x) { return sinf(x); }\n");
    const LintRun run = space.lint("a.cpp --");
    EXPECT_EQ(run.status, 1);
    EXPECT_EQ(run.output, "");
    EXPECT_EQ(
        run.errors,
        "a.cpp:2:27: error: 'sinf' gives different results on different platforms [libm]\nnote: use detent::sin\n");
}

TEST(LintOutput, ShowsTheInstantiationsThatLedToAFinding) {
    const Workspace space;
    space.write("a.cpp", R"(template <class T> bool inner(T a, T b) { return a < b; }
        template <class T> bool outer(T a, T b) { return inner(a, b); }
        bool f(int* a, int* b) { return outer(*a, *b) || outer(a, b); })");
    const LintRun run = space.lint("a.cpp");
    EXPECT_THAT(run.findings, ElementsAre("a.cpp:1 address-order"));
    EXPECT_THAT(run.errors, HasSubstr("a.cpp:2:58: note: in the instantiation of 'inner<int *>'"));
    EXPECT_THAT(run.errors, HasSubstr("a.cpp:3:58: note: in the instantiation of 'outer<int *>'"));
}

TEST(LintOutput, PrintsAHeadersFindingOnce) {
    const Workspace space;
    space.write("include/shared.hpp", "#pragma once\n#pragma GCC system_header\ninline int count;\n");
    space.write("a.cpp", "#include <shared.hpp>\n");
    space.write("b.cpp", "#include \"include/../include/shared.hpp\"\n");
    EXPECT_THAT(space.lint("a.cpp b.cpp include/shared.hpp -- -I include").findings,
                ElementsAre("shared.hpp:3 mutable-global"));
}

TEST(LintOutput, EscapesControlCharactersInPaths) {
    const Workspace space;
    space.write("a\n\x1b.cpp", "int count;");
    EXPECT_THAT(space.lint("a*.cpp").errors, testing::StartsWith("a\\x0a\\x1b.cpp:1:5: error: "));
}

TEST(LintUsage, ExplainsItself) {
    const Workspace space;
    EXPECT_THAT(space.lint("--help").output, HasSubstr("example: detent-lint"));
    EXPECT_THAT(space.lint("--version").output, testing::StartsWith("detent-lint "));
}

TEST(LintUsage, ExitsWithTwoWhenItCannotCheck) {
    const Workspace space;
    space.write("broken.cpp", "int f() { return missing; }");
    space.write("fine.cpp", "");
    EXPECT_TRUE(refuses(space.lint(""), "name a file"));
    EXPECT_TRUE(refuses(space.lint("fine.cpp -O2"), "unknown option '-O2'"));
    EXPECT_TRUE(refuses(space.lint("fine.cpp --config"), "--config needs a value"));
    EXPECT_TRUE(refuses(space.lint("absent.cpp"), "cannot read 'absent.cpp'"));
    EXPECT_TRUE(refuses(space.lint("broken.cpp fine.cpp"), "undeclared identifier 'missing'"));
    EXPECT_TRUE(refuses(space.lint("fine.cpp -- -std=c++99"), "could not check 'fine.cpp'"));
    EXPECT_TRUE(refuses(space.lint("fine.cpp -- @absent.rsp"), "absent.rsp"));
    EXPECT_TRUE(refuses(space.lint("--waived no/such/folder fine.cpp"), "cannot write"));
    EXPECT_TRUE(refuses(space.lint("-p ."), "compile_commands.json'; configure with -DCMAKE_EXPORT_COMPILE_COMMANDS"));
}

TEST(LintUsage, SurvivesAVeryLongExpression) {
    const Workspace space;
    std::string sum = "n";
    for (int i = 0; i < 5000; ++i) sum += " + g(n)";
    space.write("a.cpp", "int g(int);\nint f(int n) { return " + sum + "; }");
    EXPECT_EQ(space.lint("a.cpp").status, 0);
}

TEST(LintFlags, AcceptsGccsAndWritesNoOutputs) {
    const Workspace space;
    space.write("a.cpp", "#include <stddef.h>\nstatic_assert(ONE + TWO + THREE == 6);");
    space.write("two.hpp", "#define TWO 2\n");
    space.write("more.rsp", "-DTHREE=3");
    const LintRun run = space.lint(
        "a.cpp -- -D ONE=1 -include two.hpp @more.rsp -c -o a.o -MD -MF a.d -Werror -Wlogical-op -fno-tree-vectorize "
        "-fconstexpr-ops-limit=9 -fsanitize=bounds-strict --coverage --param max-inline-insns-auto=9 "
        "-fnon-call-exceptions");
    EXPECT_EQ(run.status, 0) << run.errors;
    EXPECT_FALSE(std::filesystem::exists(space.folder() + "/a.d"));
}

TEST(LintFlags, RefusesThoseThatChangeArithmetic) {
    const Workspace space;
    space.write("a.cpp", "");
    for (const std::string flag :
         {"-ffast-math", "-Ofast", "-funsafe-math-optimizations", "-fassociative-math", "-freciprocal-math",
          "-ffinite-math-only", "-fno-signed-zeros", "-ffp-contract=fast", "-mfpmath=387", "-m32"}) {
        const LintRun run = space.lint("a.cpp -- -ffp-contract=off " + flag);
        EXPECT_THAT(run.findings, ElementsAre("a.cpp:1 fp-env")) << flag;
        EXPECT_THAT(run.errors, HasSubstr(flag));
    }
}

TEST(LintFlags, JudgesTheFinalSetting) {
    const Workspace space;
    space.write("a.cpp", "");
    EXPECT_EQ(space
                  .lint("a.cpp -- -ffast-math -fno-fast-math -Ofast -O2 -ffp-contract=fast -ffp-contract=off -m32 "
                        "-msse2 -mfpmath=sse")
                  .status,
              0);
}

TEST(LintDatabase, ChecksSimulationSourcesWithTheirOwnFlags) {
    const Workspace space;
    space.write("sim.cpp", "int NAME;");
    space.write("sim.hpp", "extern int NAME;");
    space.write("client.cpp", "int frames;");
    space.write("other.cpp", "");
    space.write("build/compile_commands.json",
                "[" + database_entry(space, "client.cpp", "") + "," +
                    database_entry(space, "sim.cpp", "-DDETENT_SIMULATION -DNAME=ticks") + "]");
    const LintRun run = space.lint("-p build");
    EXPECT_THAT(run.findings, ElementsAre("sim.cpp:1 mutable-global"));
    EXPECT_THAT(run.errors, HasSubstr("'ticks'"));
    EXPECT_THAT(space.lint("-p build client.cpp").findings, ElementsAre("client.cpp:1 mutable-global"));
    EXPECT_THAT(space.lint("-p build sim.hpp").errors, HasSubstr("'ticks'"));
    EXPECT_TRUE(refuses(space.lint("-p build other.cpp"), "not in the compile database"));
}

TEST(LintDatabase, ChecksEverythingIfNothingIsMarked) {
    const Workspace space;
    space.write("a.cpp", "int frames;");
    space.write("compile_commands.json", "[" + database_entry(space, "a.cpp", "") + "]");
    EXPECT_THAT(space.lint("-p .").findings, ElementsAre("a.cpp:1 mutable-global"));
    space.write("compile_commands.json", "[]");
    EXPECT_TRUE(refuses(space.lint("-p ."), "lists no sources"));
}

TEST(LintDatabase, FindsAWaiverThatNoSourceNeeds) {
    const Workspace space;
    space.write(
        "a.hpp",
        "template <class T> bool less(T a, T b) { return a < b; } // detent-lint: allow(address-order) one array\n");
    space.write("a.cpp", "#include \"a.hpp\"\nbool f() { return less(1, 2); }");
    space.write("b.cpp", "#include \"a.hpp\"\nbool g(int* p) { return less(p, p); }");
    const std::string first = database_entry(space, "a.cpp", "");
    space.write("compile_commands.json", "[" + first + "," + database_entry(space, "b.cpp", "") + "]");
    EXPECT_THAT(space.lint("-p .").findings, IsEmpty());
    space.write("compile_commands.json", "[" + first + "]");
    EXPECT_THAT(space.lint("-p .").findings, ElementsAre("a.hpp:1 waiver"));
}

}  // namespace
}  // namespace detent::test
