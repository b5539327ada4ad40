// Recording, verifying and seeking, on the arena's largest level.

#include "../libs/match/tests/games/scripted_replay.hpp"
#include "../libs/net/tests/temporary_folder.hpp"
#include "compare.hpp"

#include <arena/arena.hpp>
#include <arena/level_file.hpp>

#include <detent/files.hpp>
#include <detent/playback.hpp>
#include <detent/recorder.hpp>
#include <detent/save.hpp>
#include <detent/server.hpp>
#include <detent/synthetic_player.hpp>
#include <detent/verify_replay.hpp>

#include <malloc.h>

#include <ctime>
#include <list>

namespace detent::bench {
namespace {

constexpr std::uint32_t ticks_per_minute = 60 * arena::tick_rate;

const AnyGame& arena_game() { return game<arena::Arena>(); }

std::vector<std::byte> city_with_bots(int bots) {
    arena::Setup setup{*arena::load_level("city"), {}};
    setup.rules.match.bots = bots;
    return save(setup);
}

double cpu_seconds(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

/// The least CPU time of each, over all threads. A run here is long, so on a busy machine its wall time means little.
double cpu_ratio(const std::function<void()>& a, const std::function<void()>& b) {
    std::array least{1e9, 1e9};
    for (int run = 0; run < 40; ++run) {
        const double start = cpu_seconds(CLOCK_PROCESS_CPUTIME_ID);
        (run % 2 == 0 ? a : b)();
        least[run % 2] = std::min(least[run % 2], cpu_seconds(CLOCK_PROCESS_CPUTIME_ID) - start);
    }
    return least[0] / least[1];
}

void run_fast(std::span<const std::byte> setup, std::uint32_t ticks, bool record) {
    static const Fingerprint known = *fingerprint(arena_game());
    const test::TemporaryFolder folder;
    const ServerOptions options{.match = {.fingerprint = known},
                                .ticks = ticks,
                                .fast = true,
                                .quiet = true,
                                .record = record,
                                .record_file = folder / "replay"};
    (*Server::create(arena_game(), setup, options))->run(false);
}

struct LoopbackPlayer {
    LoopbackPlayer(const Invite& invite, std::uint64_t seed)
        : transport(*connect_udp(invite)),
          client(arena_game(), *transport, {.max_prediction = {}}),
          player(arena_game(), seed) {}

    std::unique_ptr<UdpTransport> transport;
    AnyMatchClient client;
    SyntheticPlayer player;
};

/// The recorder's CPU time over the rest of the server's, with players on UDP. The clock is simulated, so the server
/// is spared the sleeping and waking that would make recording's share smaller.
double recording_share(int player_count) {
    const test::TemporaryFolder folder;
    std::optional<Recorder> recorder;
    Time now{};
    double recording = 0;
    double serving = 0;
    // Reading this clock is a system call, which costs more than recording a tick does.
    double timing = 0;
    const auto timed = [](double& total, const auto& work) {
        total -= cpu_seconds(CLOCK_THREAD_CPUTIME_ID);
        work();
        total += cpu_seconds(CLOCK_THREAD_CPUTIME_ID);
    };
    const auto on_tick = [&](const ClosedTick& tick) {
        timed(recording, [&] { recorder->add(tick, now); });
        timed(timing, [] {});
    };
    Authority authority =
        *Authority::create(arena_game(), city_with_bots(0), {.secure_random = fill_random, .on_tick = on_tick});
    const Identity identity = Identity::generate();
    const auto udp = *listen_udp({"127.0.0.1", 0}, identity, {.messages_per_second = 1'000'000});
    authority.add_transport(*udp);
    std::list<LoopbackPlayer> players;
    for (int i = 0; i < player_count; ++i) players.emplace_back(identity.invite({"127.0.0.1", udp->port()}), i);

    const auto other_threads = [] {
        return cpu_seconds(CLOCK_PROCESS_CPUTIME_ID) - cpu_seconds(CLOCK_THREAD_CPUTIME_ID);
    };
    const double others_before = other_threads();
    const auto write = [file = *OutputFile::create(folder / "replay")](auto bytes) { return file.append(bytes); };
    recorder.emplace(make_file_header(authority.simulation(), {}), 0, authority.state(), RecorderOptions{write});
    while (authority.tick() < ticks_per_minute) {
        now += authority.until_next_tick();
        timed(serving, [&] { authority.step(); });
        for (LoopbackPlayer& each : players) {
            each.player.drive(each.client);
            each.client.update(now);
        }
    }
    DETENT_ASSERT(authority.stats().players == player_count, "a player was lost");
    recorder->finish(authority.state());
    // Each total holds one reading a tick of its own, and `serving` also the four made inside it.
    recording -= timing;
    return (recording + other_threads() - others_before) / (serving - 5 * timing - recording);
}

void replay_recording() {
    const std::string work = "CPU that recording adds, %: ";
    for (const auto& match : {std::pair(8, 7200U), std::pair(64, 1800U)}) {
        const std::vector<std::byte> setup = city_with_bots(match.first);
        const double ratio =
            cpu_ratio([&] { run_fast(setup, match.second, true); }, [&] { run_fast(setup, match.second, false); });
        report_at_most(work + std::to_string(match.first) + " bots, --fast", 100 * (ratio - 1), 5);
    }
    for (const int players : {4, 16}) {
        std::array<double, 5> shares{};
        for (double& share : shares) share = recording_share(players);
        std::ranges::sort(shares);
        report_at_most(work + std::to_string(players) + " players", 100 * shares[shares.size() / 2], 5);
    }
}

void replay_verifying() {
    constexpr std::uint32_t ticks = 1800;
    const std::vector<std::byte> setup = city_with_bots(8);
    const std::vector<std::byte> bytes = test::file_of(test::scripted_chunks(**arena_game().simulate(setup), ticks));
    std::vector<std::pair<std::vector<Presence>, std::vector<std::byte>>> rows;
    ReplayReader replay = *ReplayReader::open(memory_source(bytes));
    for (ReplayEntry entry = *replay.next(); entry.kind != ReplayEntry::Kind::end; entry = *replay.next()) {
        const auto [presence, inputs] = entry.seats;
        if (!presence.empty()) rows.push_back({{presence.begin(), presence.end()}, {inputs.begin(), inputs.end()}});
    }
    const auto verify = [&] {
        ReplayReader reader = *ReplayReader::open(memory_source(bytes));
        DETENT_ASSERT(verify_replay(arena_game(), reader)->ticks == ticks, "the replay does not verify");
    };
    const auto step_only = [&] {
        const std::unique_ptr<Simulation> simulation = *arena_game().simulate(setup);
        const std::unique_ptr<AnyState> state = simulation->start(1);
        for (std::uint32_t tick = 0; tick < ticks; ++tick)
            simulation->step(*state, tick, {rows[tick].first, rows[tick].second});
    };
    report_at_most("time of verify / the step alone, without its hash", cpu_ratio(verify, step_only), 1 / 0.8);
}

/// The most heap in use while verifying.
double peak_heap(const std::filesystem::path& path) {
    const auto in_use = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    const double before = in_use();
    double peak = 0;
    ReplayReader replay = *ReplayReader::open(*open_file(path));
    keep(*verify_replay(arena_game(), replay, {}, [&](std::uint32_t) { peak = std::max(peak, in_use() - before); }));
    return peak;
}

void replay_seeking() {
    const test::TemporaryFolder folder;
    const std::unique_ptr<Simulation> simulation = *arena_game().simulate(city_with_bots(8));
    for (const std::uint32_t minutes : {6, 60}) {
        const std::vector<std::byte> bytes =
            test::file_of(test::scripted_chunks(*simulation, minutes * ticks_per_minute));
        DETENT_ASSERT(OutputFile::create(folder / std::to_string(minutes))->append(bytes), "cannot write a replay");
    }
    const auto open_and_seek = [&](const char* minutes) {
        // The last tick but one is the furthest from a keyframe.
        return [path = folder / minutes] {
            Playback playback = *Playback::open(arena_game(), *open_file(path));
            playback.seek(playback.replay().ticks() - 1);
            keep(playback.state());
        };
    };
    report_at_most("open and seek to the end: an hour / six minutes",
                   cpu_ratio(open_and_seek("60"), open_and_seek("6")), 2);
    report_at_most("peak heap of verify: an hour / six minutes", peak_heap(folder / "60") / peak_heap(folder / "6"),
                   1.1);
}

const Suite replay_recording_suite("replay-recording", replay_recording);
const Suite replay_verifying_suite("replay-verifying", replay_verifying);
const Suite replay_seeking_suite("replay-seeking", replay_seeking);

}  // namespace
}  // namespace detent::bench
