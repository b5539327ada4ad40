#include "workspace.hpp"

namespace detent::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(LintConfig, BansFunctionsTypesNamespacesAndMacros) {
    const Workspace space;
    space.write("detent-guards.json",
                "\xEF\xBB\xBF{\"ban\": [\r\n"
                R"({"name": "game::legacy_rand", "reason": "it reads\na file"}, {"name": "::Old", "reason": "x"},
                   {"name": "ui", "reason": "x"}, {"name": "CHEAT", "reason": "x"}, {"name": "std::sqrt", "reason": "x"}]})");
    space.write("deep/er/a.cpp", R"(#include <cmath>
        namespace game { int legacy_rand(); } namespace ui { int zoom(); } struct Old {}; int legacy_rand();
        #define CHEAT 1
        int a() { using namespace game; return game::legacy_rand(); }
        int b(const Old&);
        int c() { return ui::zoom(); }
        int d() { return CHEAT; }
        double e(double x) { return std::sqrt(x); }
        int fine() { return ::legacy_rand(); })");
    const LintRun run = space.lint("deep/er/a.cpp");
    EXPECT_THAT(run.findings,
                ElementsAre("a.cpp:4 banned", "a.cpp:5 banned", "a.cpp:6 banned", "a.cpp:7 banned", "a.cpp:8 banned"));
    EXPECT_THAT(run.errors, HasSubstr("it reads\\x0aa file"));

    space.write("other.json", "{}");
    EXPECT_EQ(space.lint("--config other.json deep/er/a.cpp").status, 0);
}

TEST(LintConfig, ALibraryIsRefusedUntilItIsAllowed) {
    const Workspace space;
    space.write("vendor/fix/fix.h", "namespace fix { inline long calls; inline int root(int) { return 0; } }");
    space.write("vendor/fixture/more.h", "inline int more;");
    space.write("a.cpp", "#include <fix/fix.h>\nint f() { return fix::root(4); }");
    space.write("b.cpp", "#include <fixture/more.h>");
    EXPECT_THAT(space.lint("a.cpp -- -isystem vendor").findings, ElementsAre("a.cpp:2 environment"));
    EXPECT_THAT(space.lint("a.cpp -- -Ivendor").findings, testing::Contains("fix.h:1 mutable-global"));

    for (const std::string& entry :
         std::vector<std::string>{"fix/", "vendor/fix", "fix/fix.h", space.folder() + "/vendor/fix"}) {
        space.write("detent-guards.json",
                    R"({"allow": [{"library": "fix", "reason": "integers only", "headers": [")" + entry + "\"]}]}");
        EXPECT_EQ(space.lint("a.cpp -- -isystem vendor").status, 0) << entry;
        EXPECT_THAT(space.lint("a.cpp b.cpp -- -Ivendor").findings, ElementsAre("more.h:1 mutable-global")) << entry;
    }
}

TEST(LintConfig, MistakesAreNamed) {
    const Workspace space;
    space.write("a.cpp", "");
    const auto with = [&](const std::string& text) {
        space.write("detent-guards.json", text);
        return space.lint("a.cpp");
    };
    EXPECT_TRUE(refuses(with(""), "not valid JSON"));
    EXPECT_TRUE(refuses(with("[]"), "must be an object"));
    EXPECT_TRUE(refuses(with(R"({"bans": []})"), "unknown key 'bans'"));
    EXPECT_TRUE(refuses(with(R"({"ban": {}})"), "needs an array for 'ban'"));
    EXPECT_TRUE(refuses(with(R"({"ban": [{"name": "f"}]})"), "ban[0] needs a 'reason'"));
    EXPECT_TRUE(refuses(with(R"j({"ban": [{"name": "f()", "reason": "x"}]})j"), "not of the form"));
    EXPECT_TRUE(refuses(with(R"({"allow": [{"library": "a", "reason": " "}]})"), "non-empty string in 'reason'"));
    EXPECT_TRUE(refuses(with(R"({"allow": [{"library": "a", "reason": "x", "symbols": [1]}]})"), "in 'symbols'"));
    EXPECT_TRUE(refuses(with(std::string(100000, '[')), "nests deeper"));
    EXPECT_TRUE(refuses(with(std::string(2000000, ' ')), "larger than 1 MiB"));
    EXPECT_TRUE(refuses(space.lint("--config absent.json a.cpp"), "cannot read 'absent.json'"));
}

TEST(DetentHeaders, MayBeUsedHoweverTheyArriveAndAreVettedByPath) {
    const Workspace space;
    space.write("include/detent/sim.hpp", R"(#include <detent/vetted/raw.hpp>
        namespace detent { inline int slip; struct Rng { int word = 0; int next() { return ++word; } }; })");
    space.write("include/detent/vetted/raw.hpp", "namespace detent { inline long raw() { return 0; } }");
    space.write("a.cpp", "#include <detent/sim.hpp>\nauto f() { return detent::raw(); }");
    space.write("b.cpp", "#include <detent/sim.hpp>\nint f(detent::Rng& rng) { return rng.next() - rng.next(); }");
    space.write("game/detent/vetted/own.hpp", "inline int count;");
    EXPECT_THAT(space.lint("a.cpp -- -isystem include").findings, IsEmpty());
    EXPECT_THAT(space.lint("a.cpp -- -Iinclude").findings, ElementsAre("sim.hpp:2 mutable-global"));
    EXPECT_THAT(space.lint("b.cpp -- -isystem include").errors, HasSubstr("two draws from 'rng' in one expression"));
    EXPECT_EQ(space.lint("game/detent/vetted/own.hpp").status, 1);
}

}  // namespace
}  // namespace detent::test
