// Drives the real client with real X events, and watches the match as a spectator. Each step waits for its effect and
// none for a length of time, so a busy machine only makes it slower.

#include "process.hpp"

#include <arena/arena.hpp>

#include <detent/match_client.hpp>
#include <detent/udp_transport.hpp>

#include <gmock/gmock.h>

#include <csignal>
#include <fstream>

namespace arena {
namespace {

using detent::test::eventually;
using detent::test::Process;
using detent::test::ServerProcess;
using testing::HasSubstr;
using Words = std::vector<std::string>;

// The whole test level fits in the window, so the camera stands still over its middle, where the spawn is.
const Words empty_range{"--level", ARENA_TEST_LEVEL, "--bots", "0"};

Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

class Spectator {
public:
    explicit Spectator(const detent::Invite& invite)
        : transport_(*detent::connect_udp(invite, {.silence = std::chrono::minutes(1)})),
          match_(*transport_, {.spectate = true, .timeout = std::chrono::minutes(1)}) {}

    [[nodiscard]] bool sees(const std::function<bool()>& condition) {
        return eventually([&] {
            match_.update(detent::test::real_time());
            return match_.has_state() && condition();
        });
    }
    [[nodiscard]] bool sees_seat(detent::Player::Status status) {
        return sees([&] { return guest().status == status; });
    }

    [[nodiscard]] const State& state() const { return match_.state(); }
    [[nodiscard]] const Body& body() const { return state().players[0].body; }
    [[nodiscard]] const detent::Player& guest() const { return match_.players()[0]; }
    [[nodiscard]] int count(Event::Kind kind) const { return state().event_counts[0][static_cast<int>(kind)]; }

private:
    std::unique_ptr<detent::UdpTransport> transport_;
    detent::MatchClient<Arena> match_;
};

class ArenaClient : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(eventually([&] { return xvfb_.out().ends_with('\n'); })) << xvfb_.err();
    }
    void TearDown() override {
        // Killed outright, it would leave its socket behind.
        xvfb_.signal(SIGTERM);
        xvfb_.wait();
    }

    [[nodiscard]] std::string display() const { return ":" + std::to_string(std::stoi(xvfb_.out())); }
    [[nodiscard]] Words on_display() const { return {"/usr/bin/env", "-u", "WAYLAND_DISPLAY", "DISPLAY=" + display()}; }

    [[nodiscard]] Words client(const Words& options, const std::string& audio_driver = "none") const {
        // Mesa never frees some of its memory.
        return on_display() +
               Words{"ASAN_OPTIONS=detect_leaks=0",
                     "XDG_STATE_HOME=" + (folder / "state").string(),
                     "SDL_AUDIODRIVER=" + audio_driver,
                     "SDL_DISKAUDIOFILE=" + (folder / "audio").string(),
                     ARENA_CLIENT,
                     "--width",
                     "640",
                     "--height",
                     "480"} +
               options;
    }

    void xdotool(const Words& arguments) const {
        Process tool(on_display() + Words{"xdotool"} + arguments);
        ASSERT_EQ(tool.wait(), 0) << tool.err();
    }

    [[nodiscard]] std::string contents_of(std::string_view name) const {
        std::ifstream file(folder / name, std::ios::binary);
        return {std::istreambuf_iterator<char>(file), {}};
    }

    /// Part of a row of the screen, which Xvfb keeps at the end of a file, as blue, green, red and a spare byte.
    [[nodiscard]] std::string pixels(int x, int y, int count) const {
        std::ifstream screen(folder / "Xvfb_screen0", std::ios::binary);
        std::string bytes(4 * static_cast<std::size_t>(count), '\0');
        screen.seekg(4 * (640 * (y - 480) + x), std::ios::end).read(bytes.data(), std::ssize(bytes));
        return bytes;
    }

    [[nodiscard]] bool shows(int x, int y, std::uint32_t rgb) const {
        const std::string colour{static_cast<char>(rgb), static_cast<char>(rgb >> 8), static_cast<char>(rgb >> 16)};
        return eventually([&] { return pixels(x, y, 1).starts_with(colour); });
    }

    detent::test::TemporaryFolder folder;

private:
    Process xvfb_{{"/usr/bin/env", "Xvfb", "-displayfd", "1", "-screen", "0", "640x480x24", "-nolisten", "tcp",
                   "-noreset", "-fbdir", folder / ""}};
};

TEST_F(ArenaClient, KeysAndMouseMoveAimDashAndFire) {
    std::ofstream(folder / "rules.toml") << "match.warmup_time = 3600\n";
    Process host(client(empty_range + Words{"--rules", folder / "rules.toml", "--host", "--listen", "127.0.0.1:0",
                                            "--name", "%s%n {}##"},
                        "disk"));
    ASSERT_TRUE(eventually([&] { return host.out().ends_with('\n') || host.status(); }) && !host.status())
        << host.err();
    Spectator spectator(*detent::parse_invite(host.out()));
    ASSERT_TRUE(spectator.sees([&] { return spectator.state().players[0].alive; }));
    EXPECT_EQ(spectator.guest().name, "%s%n {}##");
    xdotool({"search", "--name", "^Arena$", "windowfocus", "--sync"});

    xdotool({"mousemove", "120", "40"});
    ASSERT_TRUE(spectator.sees([&] { return std::abs(spectator.body().aim.degrees() - 225) < 2; }));

    xdotool({"keydown", "d"});
    ASSERT_TRUE(spectator.sees([&] { return spectator.body().position.x > 17.5F; }));
    xdotool({"keyup", "d"});
    EXPECT_NEAR(spectator.body().position.y, 6.5F, 0.1F);
    EXPECT_EQ(spectator.body().inventory.held().item, Item::shotgun);

    xdotool({"key", "1"});
    ASSERT_TRUE(spectator.sees([&] { return spectator.body().inventory.held().item == Item::pistol; }));
    EXPECT_EQ(spectator.count(Event::Kind::shot), 0);
    xdotool({"mousedown", "1"});
    ASSERT_TRUE(spectator.sees([&] { return spectator.count(Event::Kind::shot) > 0; }));
    xdotool({"mouseup", "1", "key", "space"});
    ASSERT_TRUE(spectator.sees([&] { return spectator.body().position.x < 15; }));
    EXPECT_EQ(spectator.count(Event::Kind::dash), 1);

    host.signal(SIGTERM);
    EXPECT_EQ(host.wait(), 0) << host.err();
    EXPECT_NE(contents_of("audio").find_first_not_of('\0'), std::string::npos) << "it made no sound";
}

TEST_F(ArenaClient, ReclaimsItsSeatAfterARestartAndOutlivesTheServer) {
    using Status = detent::Player::Status;
    ServerProcess server(ARENA_SERVER, empty_range);
    Spectator spectator(server.invite());
    const Words joining = client({"--join", server.invite().text(), "--name", "Ada"});
    {
        Process first(joining);
        ASSERT_TRUE(spectator.sees_seat(Status::connected)) << first.err();
        xdotool({"mousemove", "320", "10"});
        ASSERT_TRUE(spectator.sees([&] { return std::abs(spectator.body().aim.degrees() - 270) < 2; }));
        first.signal(SIGTERM);
        ASSERT_TRUE(spectator.sees_seat(Status::dropped));
    }
    Process second(joining);
    ASSERT_TRUE(spectator.sees_seat(Status::connected)) << second.err();
    xdotool({"mousemove", "320", "470"});
    ASSERT_TRUE(spectator.sees([&] { return std::abs(spectator.body().aim.degrees() - 90) < 2; }));
    EXPECT_FALSE(spectator.state().players[1].seated());

    server.signal(SIGTERM);
    ASSERT_TRUE(second.logs(std::string(describe(detent::Reason::stopped)))) << second.err();
    second.signal(SIGTERM);
    EXPECT_EQ(second.wait(), 0) << "it should have gone to the start screen";
}

TEST_F(ArenaClient, JoinsFromTheStartScreenAndLeavesFromTheMenu) {
    const ServerProcess server(ARENA_SERVER, empty_range);
    Process guest(client(empty_range + Words{"--menu"}));
    ASSERT_TRUE(shows(200, 125, 0x2F7DE1)) << "no Play button\n" << guest.err();
    xdotool({"search", "--name", "^Arena$", "windowfocus", "--sync"});

    const auto invite_field = [&] { return pixels(255, 315, 150); };
    const std::string without_a_caret = invite_field();
    xdotool({"mousemove", "350", "315", "click", "1"});
    ASSERT_TRUE(eventually([&] { return invite_field() != without_a_caret; }));
    xdotool({"type", "--delay", "1", "--args", "1", server.invite().text(), "key", "Return"});
    ASSERT_TRUE(server.logs("joined")) << guest.err();

    xdotool({"key", "Escape"});
    ASSERT_TRUE(shows(312, 348, 0x33415F)) << "no Leave button";
    xdotool({"mousemove", "250", "348"});
    ASSERT_TRUE(shows(312, 348, 0x4E9BFF)) << "it is not lit under the pointer";
    xdotool({"click", "1"});
    EXPECT_TRUE(server.logs("left")) << server.err();
    EXPECT_FALSE(guest.status());
}

TEST_F(ArenaClient, SaysWhyItCannotJoin) {
    const ServerProcess server(ARENA_SERVER, empty_range);
    detent::Invite wrong = server.invite();
    wrong.secret[0] ^= std::byte{1};
    Process guest(client({"--join", wrong.text()}));
    EXPECT_EQ(guest.wait(), 2);
    EXPECT_THAT(guest.err(), HasSubstr(describe(detent::Reason::wrong_invite)));
}

TEST_F(ArenaClient, SavesAScreenshotOfEachScreenOrSaysWhyNot) {
    for (const Words& screen : {Words{"--menu"}, Words{"--overlay", "--mode", "teams", "--spectate"}}) {
        Process run(client(screen + Words{"--screenshot", folder / "shot.png", "--ticks", "10"}));
        ASSERT_EQ(run.wait(), 0) << run.err();
        EXPECT_THAT(run.err(), testing::ContainsRegex("drew [1-9][0-9]* frames"));
        EXPECT_THAT(contents_of("shot.png"), testing::StartsWith("\x89PNG"));
        EXPECT_GT(contents_of("shot.png").size(), 20000U) << "a blank picture packs to under 10 kB";
    }
    Process run(client({"--screenshot", folder / "missing/shot.png", "--ticks", "0"}));
    EXPECT_EQ(run.wait(), 2);
    EXPECT_THAT(run.err(), HasSubstr("missing/shot.png\": No such file"));
}

TEST_F(ArenaClient, RecordsItsMatchAndPlaysItBackAsFarAsItGoes) {
    ASSERT_EQ(Process(client(empty_range + Words{"--ticks", "70", "--record", folder / "match"})).wait(), 0);
    std::filesystem::resize_file(folder / "match", std::filesystem::file_size(folder / "match") - 1);
    Process watcher(client({"--replay", folder / "match", "--ticks", "9999", "--screenshot", folder / "shot.png"}));
    ASSERT_EQ(watcher.wait(), 0) << watcher.err();
    EXPECT_THAT(watcher.err(), HasSubstr("the replay stops: the file is truncated"));

    Process refused(client({"--replay", folder / "shot.png"}));
    EXPECT_EQ(refused.wait(), 2);
    EXPECT_THAT(refused.err(), HasSubstr("not a Detent replay"));
}

TEST_F(ArenaClient, ScrubsAlongAReplaysTimeline) {
    const Words ten_minutes{"--fast", "--ticks", "36000", "--record", folder / "match"};
    ASSERT_EQ(Process(Words{ARENA_SERVER} + empty_range + ten_minutes).wait(), 0);
    Process watcher(client({"--replay", folder / "match", "--ticks", "30000"}));
    EXPECT_TRUE(eventually([&] {
        xdotool({"mousemove", "540", "385", "click", "1"});
        return watcher.status() == 0;
    }));
}

TEST_F(ArenaClient, FailsIfDamageStopsAReplayBeforeItsTicks) {
    ASSERT_EQ(Process(Words{ARENA_SERVER, "--fast", "--ticks", "40", "--record", folder / "match"}).wait(), 0);
    std::fstream(folder / "match").seekp(-20, std::ios::end) << "damage";
    Process watcher(client({"--replay", folder / "match", "--ticks", "50"}));
    EXPECT_EQ(watcher.wait(), 2);
    EXPECT_THAT(watcher.err(), HasSubstr("match: the file is corrupt"));
}

TEST(ArenaClientAlone, RefusesAReportFolderWithoutAName) {
    Process run({"/usr/bin/env", "-i", ARENA_CLIENT, "--reports", ""});
    EXPECT_EQ(run.wait(), 2);
    EXPECT_THAT(run.err(), HasSubstr("--reports: the folder's name is empty"));
}

TEST(ArenaClientAlone, SaysThatThereIsNoDisplay) {
    Process run({"/usr/bin/env", "-i", "ASAN_OPTIONS=detect_leaks=0", ARENA_CLIENT});
    EXPECT_EQ(run.wait(), 2);
    EXPECT_THAT(run.err(), HasSubstr("there is no display"));
}

}  // namespace
}  // namespace arena
