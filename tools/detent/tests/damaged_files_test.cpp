#include "commands_fixture.hpp"

namespace detent::test {
namespace {

TEST_F(Commands, ATruncatedFileGivesWhatIsThereAndSaysSo) {
    const std::string half = cut(replay, bytes.size() / 2);
    EXPECT_THAT(run_detent({"info", half}), exits(0, "truncated"));
    EXPECT_THAT(run_tool({"replay", "verify", half}), exits(0, "truncated"));
    const nlohmann::json dump = run_detent({"dump", half}).json();
    EXPECT_EQ(dump["truncated"], true);
    EXPECT_GT(dump["ticks"].size(), 500U);
    EXPECT_EQ(run_detent({"dump", cut(snapshot_at(5), 100)}).json()["state"], nullptr);
    EXPECT_THAT(run_detent({"diff", cut(KEPT_FILES "/v1.desync", 100)}),
                testing::AllOf(exits(1, "truncated"), exits(1, " != ")));
}

TEST_F(Commands, ACorruptForeignOrNewerFileExitsWithTwo) {
    std::vector<std::byte> newer = bytes;
    newer[12] = std::byte{9};
    bytes[bytes.size() / 2] ^= std::byte{4};
    const std::string corrupt = write(bytes);
    for (const auto& [file, words] : {std::pair(corrupt, "corrupt at byte"),
                                      {write(newer), "format version 9"},
                                      {DETENT_COMMAND, "not a Detent replay"},
                                      {folder / "none", "No such file"}}) {
        EXPECT_THAT(run_detent({"info", file}), exits(2, words));
        EXPECT_THAT(run_detent({"dump", file}), exits(2, words));
        EXPECT_THAT(run_detent({"diff", replay, file}), exits(2, words));
        EXPECT_THAT(run_tool({"replay", "verify", file}), exits(2, words));
    }
    EXPECT_TRUE(run_detent({"dump", corrupt}).json().contains("error"));
    EXPECT_THAT(run_tool({"explain", replay}), exits(2, "not a desync report"));
}

TEST_F(Commands, WhatComesBeforeDamageIsStillReported) {
    bytes[bytes.size() * 3 / 4] ^= std::byte{4};
    const std::string corrupt = write(bytes);
    const Outcome info = run_detent({"info", corrupt, "--json"});
    const int sound = info.json()["ticks"];
    EXPECT_THAT(sound, testing::AllOf(testing::Gt(700), testing::Lt(1200)));
    EXPECT_THAT(info, exits(2, "(at tick " + std::to_string(sound) + ")"));
    EXPECT_EQ(run_detent({"dump", corrupt}).json()["keyframes"].size(), 2U);
    EXPECT_THAT(run_tool({"replay", "verify", corrupt}).out,
                HasSubstr("the first " + std::to_string(sound) + " ticks"));
    EXPECT_EQ(run_tool({"replay", "verify", corrupt, "--json"}).json()["passed"], false);
    const Outcome diverged = run_tool<1>({"replay", "verify", corrupt});
    EXPECT_THAT(diverged, exits(2, "corrupt at byte"));
    EXPECT_THAT(diverged.out, HasSubstr("tick 700 differs"));
}

TEST_F(Commands, AgreeThatATailOfZerosIsACutAndAnyOtherIsDamage) {
    for (const auto& [filler, code, words] :
         {std::tuple(std::byte{0}, 0, "truncated"), std::tuple(std::byte{1}, 2, "corrupt")}) {
        std::ranges::fill(std::span(bytes).subspan(bytes.size() / 2), filler);
        const std::string file = write(bytes);
        EXPECT_THAT(run_detent({"info", file}), exits(code, words));
        EXPECT_THAT(run_tool({"replay", "verify", file}), exits(code, words));
        EXPECT_THAT(run_tool({"replay", "state", file, "--tick", "1300", "--out", folder / "out"}), exits(2, words));
        EXPECT_EQ(run_tool({"replay", "state", file, "--tick", "300", "--out", folder / "out"}).code, 0);
    }
}

TEST_F(Commands, NameConvertedLineEndings) {
    std::vector<std::byte> to_unix = bytes;
    to_unix.erase(to_unix.begin() + 4);
    bytes.insert(bytes.begin() + 7, std::byte{'\r'});
    for (const auto& mangled : {to_unix, bytes})
        EXPECT_THAT(run_detent({"info", write(mangled)}), exits(2, "line endings"));
}

}  // namespace
}  // namespace detent::test
