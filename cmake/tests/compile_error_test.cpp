#include "project.hpp"

namespace detent::test {
namespace {

Outcome compile(const std::string& code) {
    const Project project("");
    project.write("a.cpp", code);
    return project.run("LC_ALL=C g++ -std=c++20 -fsyntax-only '-I" DETENT_PREFIX "/include/detent-sim' a.cpp");
}

TEST(CompileErrors, CatchAFieldThatIsForgottenMisspeltOrRepeated) {
    EXPECT_TRUE(
        fails_with(compile(R"(#include <detent/hash.hpp>
        struct Forgot { int a, b; DETENT_FIELDS(Forgot, a) };
        struct Misspelt { int health; DETENT_FIELDS(Misspelt, helth) };
        struct Repeated { int a, b; DETENT_FIELDS(Repeated, a, a) };
        struct None { int a; DETENT_FIELDS(None) };
        template <class T> struct Generic { T a, b; DETENT_FIELDS(Generic, a) };
        struct Base { int a; DETENT_FIELDS(Base, a) };
        struct Heir : Base { int b; };
        auto generic = detent::hash(Generic<int>{});
        auto heir = detent::hash(Heir{});)"),
                   {"Forgot' decomposes into 2", "'helth' is not a member", "detent_field_a", "list every field",
                    "Generic<int>' decomposes into 2", "give a struct its own DETENT_FIELDS"}));
}

TEST(CompileErrors, SayWhatToUseForATypeThatCannotBeAField) {
    EXPECT_TRUE(
        fails_with(compile(R"(#include <detent/fields.hpp>
        #include <map>
        enum Loose { one };
        struct A { std::vector<int*> a; DETENT_FIELDS(A, a) };
        struct B { char a; DETENT_FIELDS(B, a) };
        struct C { wchar_t a; DETENT_FIELDS(C, a) };
        struct D { long double a; DETENT_FIELDS(D, a) };
        struct E { Loose a; DETENT_FIELDS(E, a) };
        struct F { std::map<int, int> a; DETENT_FIELDS(F, a) };
        struct G { int& a; DETENT_FIELDS(G, a) };
        struct H { std::vector<bool> a; DETENT_FIELDS(H, a) };)"),
                   {"T = int\\*.*keep an index", "T = int&.*keep an index", "use std::int8_t", "use char32_t",
                    "use double", "give the enum a width", "detent::SortedMap", "use std::vector<std::uint8_t>"}));
}

std::string race_with(const std::string& from, const std::string& to) {
    std::string header = race_header("");
    return header.replace(header.find(from), from.size(), to);
}

Outcome compile_race_with(const std::string& from, const std::string& to) {
    return compile(race_with(from, to) +
                   "#include <detent/vetted/game_entry.hpp>\ntemplate const detent::AnyGame& detent::game<Race>();\n");
}

TEST(CompileErrors, SayHowToDeclareAGame) {
    EXPECT_TRUE(fails_with(compile_race_with("std::int8_t move", "float move"), {"an Input holds integers only"}));
    EXPECT_TRUE(fails_with(compile_race_with("]] State& state, [[", "]] State state, [["),
                           {"declare: static void step\\(State& state"}));
    EXPECT_TRUE(fails_with(
        compile_race_with("static void start", "static bool validate_setup(const Setup&); static void start"),
        {"declare: static detent::Status validate_setup"}));
}

TEST(CompileErrors, EndOnOneLineThatSaysWhatToDo) {
    const Project project(R"(
        detent_add_simulation(forgot forgot.hpp GAME Race)
        detent_add_simulation(floating floating.hpp GAME Race)
        detent_add_simulation(unnamed race.hpp)
        add_executable(tool tool.cpp)
        target_link_libraries(tool PRIVATE unnamed))");
    project.write("forgot.hpp", race_with("State, rng, x", "State, rng"));
    project.write("floating.hpp", race_with("std::int8_t move", "float move"));
    project.write("race.hpp", race_header(""));
    project.write("tool.cpp", "#include \"race.hpp\"\nint main() { detent::game<Race>(); }\n");
    EXPECT_TRUE(fails_with(
        project.build(),
        {"forgot.hpp:9:[0-9]+: Race::State has 2 fields, but this list has 1: add the rest",
         "floating does not compile an Input holds integers only", "detent_add_simulation\\(... GAME Name\\)"}));
}

TEST(CompileErrors, SpareAnOrderThatIsNestedInTheGameAndHasDefaults) {
    const Project project("detent_add_simulation(race race.hpp GAME Race)");
    project.write("race.hpp", race_with("struct Input { std::int8_t move = 0;",
                                        "struct Order { std::int8_t x = 1; DETENT_FIELDS(Order, x) };"
                                        "struct Input { detent::Once<Order> move;"));
    EXPECT_TRUE(passes(project.build()));
}

}  // namespace
}  // namespace detent::test
