#include "commands_fixture.hpp"

namespace detent::test {
namespace {

TEST_F(Commands, VerifyPassesOrNamesTheTickAndTheField) {
    EXPECT_THAT(run_tool({"replay", "verify", replay}), exits(0, "all 1300 ticks"));
    EXPECT_THAT(run_tool<1>({"replay", "verify", replay}),
                testing::AllOf(exits(1, "tick 700 differs"), exits(1, "bodies[1].position.y")));
    EXPECT_EQ(run_tool<1>({"replay", "verify", replay, "--json"}).json()["fields"][0]["ulps"], 1);
}

TEST_F(Commands, StateExtractsAnyTickAndReplacesOnlyASnapshot) {
    const nlohmann::json tick = run_detent({"dump", replay, "--from", "776", "--to", "776"}).json()["ticks"].at(0);
    const std::string snapshot = snapshot_at(777);
    EXPECT_EQ(run_detent({"info", snapshot, "--json"}).json()["hash"], tick["hash"]);
    EXPECT_EQ(run_tool({"replay", "state", replay, "--tick", "0", "--out", snapshot}).code, 0);
    EXPECT_THAT(run_tool({"replay", "state", replay, "--tick", "0", "--out", replay}), exits(2, "already exists"));
    EXPECT_THAT(run_tool({"replay", "state", replay, "--tick", "1301", "--out", snapshot}), exits(2, "past the end"));
    EXPECT_EQ(run_tool<1>({"replay", "state", replay, "--tick", "800", "--out", snapshot}).code, 1);
}

TEST_F(Commands, DumpIsAsciiJsonWithEveryTick) {
    const Outcome dump = run_detent({"dump", replay});
    EXPECT_TRUE(std::ranges::all_of(dump.out, [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); }));
    const nlohmann::json json = dump.json();
    EXPECT_EQ(json["ticks"].size(), 1300U);
    EXPECT_EQ(json["keyframes"].size(), 4U);
    EXPECT_EQ(json["keyframes"][0]["state"]["motto"], "caf\u00E9 \"\x1B[2J\u009B\uFFFD");
    std::size_t orders = 0;
    for (const nlohmann::json& tick : json["ticks"]) {
        for (const nlohmann::json& seat : tick["seats"])
            orders += seat.contains("input") ? seat["input"]["orders"].size() : 0;
    }
    EXPECT_GT(orders, 0U);
    EXPECT_EQ(json["keyframes"][3]["state"]["orders"], orders);
}

TEST_F(Commands, DiffComparesSnapshotsAndReplays) {
    EXPECT_THAT(run_detent({"diff", snapshot_at(5), snapshot_at(6)}), exits(1, "wind: "));
    EXPECT_THAT(run_detent({"diff", replay, snapshot_at(600)}), exits(0, "nothing differs"));
    EXPECT_THAT(run_detent({"diff", snapshot_at(601), replay}), exits(2, "no keyframe at tick 601"));
    EXPECT_THAT(run_detent({"diff", replay, replay}), exits(0, "nothing differs"));
    EXPECT_THAT(run_detent({"diff", replay}), exits(2, "name a second file"));
    EXPECT_THAT(run_detent({"diff", replay, write(scripted_replay(game<Medley<0>>(), 50, 2))}),
                exits(1, "the inputs first differ"));

    const nlohmann::json changed =
        run_detent({"diff", replay, write(scripted_replay(game<Medley<1>>(), 1250)), "--json"}).json();
    EXPECT_EQ(changed["input_tick"], nullptr);
    EXPECT_EQ(changed["tick"], 700);
    EXPECT_EQ(changed["keyframe"], 1200);
    EXPECT_EQ(changed["fields"][0]["path"], "bodies[1].position.y");
}

TEST_F(Commands, DiffTellsAJoinFromASeatThatWasAlreadyTaken) {
    std::vector<FileChunk> chunks = scripted_chunks(**game<Medley<0>>().simulate(game<Medley<0>>().default_setup()), 5);
    const std::string original = write(file_of(chunks));
    std::byte& first_presence = chunks[4].bytes[sizeof(std::uint64_t)];
    ASSERT_EQ(first_presence, static_cast<std::byte>(Presence::joined));
    first_presence = static_cast<std::byte>(Presence::present);
    EXPECT_THAT(run_detent({"diff", original, write(file_of(chunks))}), exits(1, "seats[0]: joined != present"));
}

TEST_F(Commands, DiffOfTwoReportsSaysWhatItCompares) {
    EXPECT_THAT(run_detent({"diff", KEPT_FILES "/v1.desync", KEPT_FILES "/v1.desync"}).err,
                HasSubstr("name one report alone"));
}

TEST_F(Commands, InfoAndALateDumpNameThePlayers) {
    EXPECT_EQ(run_detent({"info", replay, "--json"}).json()["players"], nlohmann::json::array({"Ada"}));
    const nlohmann::json seat = run_detent({"dump", replay, "--from", "650"}).json()["ticks"][0]["seats"][1];
    EXPECT_EQ(seat["presence"], "present");
    EXPECT_EQ(seat.value("name", ""), "Ada");
}

TEST_F(Commands, SoakPlantsADesyncThatDiffAndExplainFind) {
    EXPECT_EQ(run_tool({"soak", "--seconds", "5", "--corrupt-at", "200", "--reports", folder / "reports"}).code, 1);
    const std::vector<std::string> reports = files_in(folder / "reports");
    ASSERT_EQ(reports.size(), 1U);
    EXPECT_THAT(run_detent({"diff", reports[0]}),
                testing::AllOf(exits(1, "desync at tick 200"), exits(1, "corrupted memory on the client")));
    EXPECT_THAT(run_tool({"explain", reports[0]}), exits(0, "agrees with the server"));
    EXPECT_THAT(run_tool({"soak", "--seconds", "5", "--corrupt-at", "900"}), exits(2, "--corrupt-at"));
}

// These files are never regenerated: they stand for those that users have.
TEST(KeptFiles, OfVersionOneStillOpen) {
    const nlohmann::json replay = run_detent({"dump", KEPT_FILES "/v1.replay"}).json();
    EXPECT_EQ(replay["format_version"], 1);
    EXPECT_EQ(replay["seed"], 1);
    EXPECT_EQ(replay["setup"]["drag"], 0.5);
    EXPECT_EQ(replay["ticks"].size(), 130U);
    EXPECT_THAT(run_tool({"replay", "verify", KEPT_FILES "/v1.replay"}), exits(0, "all 130 ticks"));

    EXPECT_EQ(run_detent({"dump", KEPT_FILES "/v1.snapshot"}).json()["state"]["tag"], "tag");
    EXPECT_THAT(run_detent({"diff", KEPT_FILES "/v1.replay", KEPT_FILES "/v1.snapshot"}), exits(0, "nothing differs"));

    EXPECT_THAT(run_detent({"diff", KEPT_FILES "/v1.desync"}),
                testing::AllOf(exits(1, "desync at tick 700, in seat 0"), exits(1, "first in stage \"weather\""),
                               exits(1, "bodies[1].position.y: 1e-45 (0x00000001) != 0 (0x00000000), 1 ULP apart")));
    EXPECT_TRUE(run_detent({"dump", KEPT_FILES "/v1.desync"}).json()["agreed_state"].is_object());
    EXPECT_THAT(run_tool<1>({"explain", KEPT_FILES "/v1.desync"}), exits(0, "agrees with the client"));

    const std::string fault = KEPT_FILES "/v1-server-fault.desync";
    const std::string finding = "on the server after 125 ticks, in play != the re-run:\n  tiny: 9 != -3";
    EXPECT_THAT(run_detent({"diff", fault}), exits(1, finding));
    EXPECT_THAT(run_tool({"explain", fault}), exits(0, finding));
    EXPECT_EQ(run_detent({"diff", fault, "--json"}).json()["server_fault"]["fields"][0]["in_play"], "9");
    EXPECT_EQ(run_detent({"dump", fault}).json()["server_fault"]["rerun"]["tiny"], -3);
}

}  // namespace
}  // namespace detent::test
