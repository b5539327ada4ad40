#include "workspace.hpp"

namespace detent::test {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

TEST(Waiver, CoversItsOwnLineOrTheNext) {
    const Workspace space;
    space.write("a.cpp",
                "int a;  // detent-lint: allow(mutable-global) a debug counter\r\n"
                "int b;\r\n"
                "// detent-lint: allow(platform-type) the C interface wants it\r\n"
                "long c();\r\n"
                "long d();  // NOLINT\r\n");
    EXPECT_THAT(space.lint("--waived used.txt a.cpp").findings,
                ElementsAre("a.cpp:2 mutable-global", "a.cpp:5 platform-type"));
    EXPECT_EQ(space.read("used.txt"), "mutable-global\nplatform-type\n");
}

TEST(Waiver, ListIsEmptyWhenNoneWasUsed) {
    const Workspace space;
    space.write("a.cpp", "const char* const text = \"// detent-lint: allow(libm) not a comment\";");
    space.write("used.txt", "libm\n");
    EXPECT_EQ(space.lint("--waived used.txt a.cpp").status, 0);
    EXPECT_EQ(space.read("used.txt"), "");
}

TEST(Waiver, IsAnErrorIfFaultyOrUseless) {
    const Workspace space;
    space.write("a.cpp", R"(int a;  // detent-lint: allow(mutable-global)
        int b;  // detent-lint: allow(globals) no such rule
        int c;  // detent-lint: allow(libm) another rule
        int d;  // detent-lint: disable
        // detent-lint: allow(mutable-global) too far above

        int e;)");
    EXPECT_THAT(space.lint("a.cpp").findings,
                UnorderedElementsAre("a.cpp:1 waiver", "a.cpp:2 waiver", "a.cpp:3 waiver", "a.cpp:4 waiver",
                                     "a.cpp:5 waiver", "a.cpp:1 mutable-global", "a.cpp:2 mutable-global",
                                     "a.cpp:3 mutable-global", "a.cpp:4 mutable-global", "a.cpp:7 mutable-global"));
}

TEST(Waiver, MayWaitForAnotherSourceOnlyInAHeadersTemplateOrMacro) {
    const Workspace space;
    space.write(
        "a.hpp",
        R"(template <class T> bool less(T a, T b) { return a < b; }  // detent-lint: allow(address-order) one array
        #define WOBBLE(x) __builtin_sinf(x)  // detent-lint: allow(libm) only drawn
        inline int one() { return 1; }  // detent-lint: allow(libm) stale
        #if 0
        int old;  // detent-lint: allow(mutable-global) not built
        #endif
    )");
    space.write("a.cpp", "#include \"a.hpp\"\ntemplate <class T> void f(T) {}  // detent-lint: allow(libm) stale");
    EXPECT_THAT(space.lint("a.cpp").findings, UnorderedElementsAre("a.hpp:3 waiver", "a.cpp:2 waiver"));
}

TEST(Waiver, OnAMacroCoversItsUses) {
    const Workspace space;
    space.write("a.cpp",
                "#define WOBBLE(x) __builtin_sinf(x)  // detent-lint: allow(libm) only drawn\nfloat f(float x) { "
                "return WOBBLE(x); }");
    EXPECT_EQ(space.lint("a.cpp").status, 0);
}

TEST(Waiver, OnAHashMapCoversLookupsButNotLoops) {
    const Workspace space;
    space.write("a.cpp", R"(#include <unordered_map>
        struct Names { std::unordered_map<int, int> ids; };  // detent-lint: allow(unordered) only searched
        bool has(const Names& names) { return names.ids.find(1) != names.ids.end(); }
        int first(const Names& names) { for (const auto& entry : names.ids) return entry.first; return 0; })");
    EXPECT_THAT(space.lint("a.cpp").findings, ElementsAre("a.cpp:4 unordered"));
}

}  // namespace
}  // namespace detent::test
