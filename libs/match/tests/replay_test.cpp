#include "medley.hpp"
#include "scripted_replay.hpp"

#include <detent/playback.hpp>
#include <detent/schema_changes.hpp>
#include <detent/verify_replay.hpp>

#include <gmock/gmock.h>

namespace detent::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using FileBytes = std::vector<std::byte>;

const AnyGame& medley() { return game<Medley<0>>(); }
const AnyGame& changed_medley() { return game<Medley<1>>(); }

std::vector<FileChunk> medley_chunks(std::uint32_t ticks) {
    return scripted_chunks(**medley().simulate(medley().default_setup()), ticks);
}

Result<Verification> verify(FileBytes bytes, const AnyGame& with = medley()) {
    Result<ReplayReader> replay = ReplayReader::open(memory_source(std::move(bytes)));
    if (!replay) return replay.error();
    return verify_replay(with, *replay);
}

std::string refusal(FileBytes bytes) {
    const Result<Verification> result = verify(std::move(bytes));
    return result ? "accepted" : result.error().message;
}

/// A replay whose header has been edited.
FileBytes with_description(const std::function<void(GameDescription&)>& edit) {
    std::vector<FileChunk> chunks = medley_chunks(5);
    auto header = *load<std::pair<GameDescription, Build>>(chunks[0].bytes);
    edit(header.first);
    chunks[0].bytes = save(header);
    return file_of(chunks);
}

/// The hash after each number of ticks.
std::vector<std::uint64_t> hashes_of(const FileBytes& bytes) {
    ReplayReader replay = *ReplayReader::open(memory_source(bytes));
    std::vector<std::uint64_t> hashes{replay.next()->hash};
    for (ReplayEntry entry = *replay.next(); entry.kind != ReplayEntry::Kind::end; entry = *replay.next()) {
        if (entry.kind == ReplayEntry::Kind::tick) hashes.push_back(entry.hash);
    }
    return hashes;
}

class CountingSource final : public ByteSource {
public:
    CountingSource(FileBytes bytes, std::size_t& count) : inner_(memory_source(std::move(bytes))), count_(count) {}

    [[nodiscard]] std::uint64_t size() const override { return inner_->size(); }
    Status read(std::uint64_t offset, std::span<std::byte> bytes) override {
        count_ += bytes.size();
        return inner_->read(offset, bytes);
    }

private:
    std::unique_ptr<ByteSource> inner_;
    std::size_t& count_;
};

TEST(Stages, HashTheStateAtEachMarkAndDoNotChangeTheResult) {
    const std::unique_ptr<Simulation> simulation = *medley().simulate(medley().default_setup());
    ScriptedRun run(*simulation, 1);
    const std::unique_ptr<AnyState> state = simulation->clone(run.state());
    run.step();
    const std::vector<Stage> stages = simulation->trace(*state, 0, run.seats());
    const auto named = [](const char* name) { return testing::Field(&Stage::name, name); };
    ASSERT_THAT(stages, testing::ElementsAre(named(""), named("movement"), named("weather"), named("orders")));
    EXPECT_NE(stages[1].hash, stages[2].hash);
    EXPECT_EQ(stages.back().hash, run.state().hash());
}

TEST(Stages, AreBoundedInNumberAndInName) {
    const std::unique_ptr<AnyState> state = (*medley().simulate(medley().default_setup()))->start(1);
    detail::StageLog log(*state);
    for (int i = 0; i < 1000; ++i) log.mark(std::string(1000, 'x'));
    const std::vector<Stage> stages = log.finish();
    EXPECT_EQ(stages.size(), max_stages + 1);
    EXPECT_EQ(stages.back().name.size(), max_stage_name_size);
}

TEST(Replay, VerifiesWhateverItsLength) {
    for (const std::uint32_t ticks : {0, 1, 599, 600, 601, 1300}) {
        const Verification result = *verify(scripted_replay(medley(), ticks));
        EXPECT_EQ(result.ticks, ticks);
        EXPECT_FALSE(result.divergence);
    }
}

TEST(Replay, NamesTheTickAndTheFieldsThatARuleChangeAltered) {
    const Verification result = *verify(scripted_replay(medley(), 1300), changed_medley());
    ASSERT_TRUE(result.divergence);
    EXPECT_EQ(result.divergence->tick, 700U);
    EXPECT_EQ(result.divergence->keyframe, 1200U);
    ASSERT_EQ(result.divergence->changes.size(), 1U);
    EXPECT_EQ(result.divergence->changes[0].to_string(),
              "bodies[1].position.y: 0 (0x00000000) != 1e-45 (0x00000001), 1 ULP apart");
}

TEST(Replay, SaysWhenTheStartDiffers) {
    std::vector<FileChunk> chunks = medley_chunks(5);
    chunks[2].bytes = save(std::uint64_t{2});
    const Verification result = *verify(file_of(chunks));
    ASSERT_TRUE(result.divergence);
    EXPECT_EQ(result.divergence->tick, std::nullopt);
    EXPECT_THAT(result.divergence->changes.at(0).path, testing::StartsWith("rng"));
}

TEST(Replay, CutAnywhereGivesEveryWholeChunk) {
    const std::vector<FileChunk> chunks = medley_chunks(70);
    const FileBytes whole = file_of(chunks);
    std::size_t size = 1;
    for (std::size_t count = 0; count < chunks.size(); ++count) {
        for (const std::size_t end = file_of(std::span(chunks).first(count + 1)).size(); size < end; ++size) {
            Result<ReplayReader> replay = ReplayReader::open(memory_source({whole.begin(), whole.begin() + size}));
            if (count < 3) {
                ASSERT_THAT(replay.error().message, HasSubstr("truncated"));
                continue;
            }
            ASSERT_TRUE(replay->truncated());
            ASSERT_EQ(replay->ticks(), chunks[count - 1].end_tick);
            const Result<Verification> result = verify_replay(medley(), *replay);
            if (count == 3) {
                ASSERT_EQ(result.error().message, "the file is truncated before its first keyframe");
            } else {
                ASSERT_EQ(result->ticks, replay->ticks());
            }
        }
    }
}

TEST(Replay, ThatTurnsToZerosAnywhereGivesEveryWholeChunk) {
    const std::vector<FileChunk> chunks = medley_chunks(70);
    const FileBytes whole = file_of(chunks);
    for (std::size_t count = 4; count < chunks.size(); ++count) {
        const FileBytes with_next = file_of(std::span(chunks).first(count + 1));
        // A chunk that lacks only zeros is whole.
        const auto last_byte =
            std::find_if(with_next.rbegin(), with_next.rend(), [](auto b) { return b != std::byte{}; });
        for (auto size = std::ssize(file_of(std::span(chunks).first(count))); size < with_next.rend() - last_byte;
             ++size) {
            FileBytes bytes(whole.begin(), whole.begin() + size);
            bytes.resize(whole.size() + 5000);
            ReplayReader replay = *ReplayReader::open(memory_source(bytes));
            ASSERT_TRUE(replay.truncated());
            ASSERT_EQ(replay.ticks(), chunks[count - 1].end_tick);
            ASSERT_EQ(verify_replay(medley(), replay)->ticks, replay.ticks());
        }
    }
}

TEST(Replay, WithAnyBitFlippedIsRefused) {
    const FileBytes whole = scripted_replay(medley(), 40);
    for (std::size_t at = 0; at < whole.size(); ++at) {
        FileBytes damaged = whole;
        damaged[at] ^= std::byte{1} << at % 8;
        ASSERT_THAT(refusal(damaged), HasSubstr(at < 8                ? "not a Detent"
                                                : at >= 12 && at < 16 ? "format version"
                                                                      : "corrupt"))
            << at;
    }
}

TEST(Replay, RefusesForeignNewerAndOverlongFiles) {
    FileBytes bytes = scripted_replay(medley(), 5);
    EXPECT_EQ(refusal({}), "the file is empty");
    EXPECT_EQ(refusal(file_of(medley_chunks(5), FileKind::snapshot)), "this is a snapshot, not a replay");
    bytes.push_back({});
    EXPECT_THAT(refusal(bytes), HasSubstr("bytes after its end"));
    bytes[12] = std::byte{2};
    EXPECT_THAT(refusal(bytes), HasSubstr("format version 2, and this build reads up to 1"));
}

TEST(Replay, RefusesADeclaredSizeBeforeAllocatingIt) {
    for (const auto& [size, words] :
         {std::pair(0xFFFFFFFFU, "the limit is"), std::pair(2'000'000U, "not of the size")}) {
        FileBytes bytes = scripted_replay(medley(), 5);
        ChunkHeader header = *load<ChunkHeader>(std::span(bytes).subspan(16, 40));
        header.size = size;
        std::ranges::copy(save(std::pair(header, hash(std::pair(header, std::uint64_t{16})))), &bytes[16]);
        EXPECT_THAT(refusal(bytes), HasSubstr(words));
    }
}

TEST(Replay, RefusesAHostileOrForeignDescription) {
    const auto refusal_with = [](const std::function<void(GameDescription&)>& edit) {
        return refusal(with_description(edit));
    };
    EXPECT_THAT(refusal_with([](auto& game) { game.max_players = 1 << 30; }), HasSubstr("number of seats"));
    EXPECT_THAT(refusal_with([](auto& game) { game.ticks_per_second = 0; }), HasSubstr("tick rate"));
    EXPECT_THAT(refusal_with([](auto& game) { game.name = "\x1B[2J"; }), HasSubstr("not printable"));
    EXPECT_THAT(refusal_with([](auto& game) { game.state.children[1].name = "a\nb"; }),
                HasSubstr("schema is malformed"));
    EXPECT_THAT(refusal_with([](auto& game) { game.input.children[2].count = 1 << 30; }), HasSubstr("input is larger"));
    EXPECT_THAT(refusal_with([](auto& game) { game.name = "chess"; }),
                HasSubstr(R"(from the game "chess", not "medley")"));
    EXPECT_THAT(refusal_with([](auto& game) { game.input.children.pop_back(); }), HasSubstr("Input has changed"));
    EXPECT_THAT(refusal_with([](auto& game) {
                    for (int i = 0; i < 100; ++i) game.state = {.name = "", .type = "", .children = {game.state}};
                }),
                HasSubstr("nest"));
    EXPECT_EQ(refusal_with([](auto& game) { game.input.children[0].name = "renamed"; }), "accepted");
}

TEST(Replay, TakesAnInputOfManyPartsButNotOfManyEmptyOnes) {
    FileHeader header;
    header.game.input = schema_of<std::array<std::array<std::array<std::array<std::array<bool, 1>, 1>, 1>, 1>, 1024>>();
    EXPECT_EQ(header.input_size(), 1024U);
    const auto hollow = [](GameDescription& game) { game.input = schema_of<std::array<std::array<int, 0>, 5000>>(); };
    EXPECT_THAT(refusal(with_description(hollow)), HasSubstr("input is larger"));
}

TEST(Replay, RefusesChunksThatAreMissingOrMalformedAndSkipsUnknownOnes) {
    const auto refusal_with = [](const std::function<void(std::vector<FileChunk>&)>& edit) {
        std::vector<FileChunk> chunks = medley_chunks(90);
        edit(chunks);
        return refusal(file_of(chunks));
    };
    EXPECT_THAT(refusal_with([](auto& chunks) { chunks.erase(chunks.begin() + 5); }), HasSubstr("out of order"));
    EXPECT_THAT(refusal_with([](auto& chunks) { chunks.erase(chunks.begin() + 3); }), HasSubstr("out of order"));
    EXPECT_THAT(refusal_with([](auto& chunks) { chunks[4].bytes.pop_back(); }), HasSubstr("tick 29 is malformed"));
    EXPECT_THAT(refusal_with([](auto& chunks) { chunks[4].bytes[8] = std::byte{9}; }),
                HasSubstr("tick 0 is malformed"));
    EXPECT_THAT(refusal_with([](auto& chunks) { chunks[7].bytes = chunks[3].bytes; }), HasSubstr("its tick's hash"));
    EXPECT_THAT(refusal_with([](auto& chunks) { chunks[7].bytes.pop_back(); }), HasSubstr("does not fit its schema"));
    for (int at = 0; at < 9; ++at) {
        const auto add_unknown = [at](std::vector<FileChunk>& chunks) {
            const std::uint32_t tick = chunks[at].first_tick;
            chunks.insert(chunks.begin() + at, {ChunkTag{four_letters("NEWS")}, tick, tick});
        };
        EXPECT_THAT(refusal_with(add_unknown), HasSubstr(at < 3 ? "out of order" : "accepted"));
    }
}

TEST(Replay, SeeksWithoutReadingMuchOfALongFile) {
    const FileBytes bytes = scripted_replay(medley(), 100'000);
    std::size_t bytes_read = 0;
    Playback playback = *Playback::open(medley(), std::make_unique<CountingSource>(bytes, bytes_read));
    playback.seek(77'777);
    EXPECT_EQ(playback.tick(), 77'777U);
    EXPECT_LT(bytes_read, bytes.size() / 10);
}

TEST(Playback, SeeksAndStepsToTheRecordedStates) {
    const FileBytes bytes = scripted_replay(medley(), 2500);
    const std::vector<std::uint64_t> hashes = hashes_of(bytes);
    Playback playback = *Playback::open(medley(), memory_source(bytes));
    for (const std::uint32_t tick : {2500, 0, 599, 600, 601, 99, 100, 1830, 1200, 2499, 1}) {
        playback.seek(tick);
        EXPECT_EQ(playback.state().hash(), hashes[tick]);
        EXPECT_EQ(playback.replay().names()[1], tick >= 100 ? "Ada" : "") << tick;
        EXPECT_EQ(playback.stop().has_value(), tick == 2500);
    }
    playback.step(-5);
    EXPECT_EQ(playback.tick(), 0U);
    playback.step(1);
    EXPECT_TRUE(playback.paused());
    EXPECT_EQ(playback.state().hash(), hashes[1]);
    EXPECT_EQ(playback.previous_state().hash(), hashes[0]);
}

TEST(Playback, KeepsTimeAtAnySpeedAndGivesEachEventOnce) {
    Playback playback = *Playback::open(medley(), memory_source(scripted_replay(medley(), 900)));
    std::size_t events = 0;
    const auto play = [&](int frames) {
        for (; frames > 0; --frames) {
            playback.update(10ms);
            events += playback.events().keys().size();
        }
        return playback.tick();
    };
    EXPECT_NEAR(play(100), 60, 1);
    playback.set_speed(4);
    EXPECT_NEAR(play(100), 300, 1);
    playback.set_paused(true);
    EXPECT_NEAR(play(100), 300, 1);
    playback.set_paused(false);
    playback.set_speed(1e9);
    EXPECT_EQ(playback.speed(), Playback::max_speed);
    EXPECT_EQ(play(100), 900U);
    EXPECT_EQ(playback.stop()->cause, PlaybackStop::Cause::finished);
    EXPECT_GT(events, 0U);
    EXPECT_EQ(events, playback.state().as<Medley<0>>().orders);
}

TEST(Playback, PlayedATickAtATimeGivesEachEventOnce) {
    Playback playback = *Playback::open(medley(), memory_source(scripted_replay(medley(), 300)));
    std::size_t events = 0;
    for (std::uint32_t tick = 1; tick <= 301; ++tick) {
        playback.play_one_tick();
        for (int frame = 0; frame < 2; ++frame) {
            playback.update(50ms);
            events += playback.events().keys().size();
        }
        ASSERT_EQ(playback.tick(), std::min(tick, 300U));
    }
    EXPECT_GT(events, 0U);
    EXPECT_EQ(events, playback.state().as<Medley<0>>().orders);
}

TEST(Playback, OnAnotherBuildPlaysWhileTheHashesHoldAndThenSaysWhy) {
    std::vector<FileChunk> chunks = medley_chunks(1300);
    auto header = *load<std::pair<GameDescription, Build>>(chunks[0].bytes);
    ++header.second.fingerprint.sources;
    chunks[0].bytes = save(header);
    const FileBytes bytes = file_of(chunks);
    Playback playback = *Playback::open(changed_medley(), memory_source(bytes));
    for (int frame = 0; frame < 200; ++frame) playback.update(100ms);
    ASSERT_EQ(playback.tick(), 700U);
    EXPECT_EQ(playback.state().hash(), hashes_of(bytes)[700]);
    EXPECT_EQ(playback.stop()->cause, PlaybackStop::Cause::diverged);
    EXPECT_THAT(playback.stop()->message,
                testing::AllOf(HasSubstr("tick 700"), HasSubstr("fingerprint is not the file's")));
    playback.seek(1250);
    EXPECT_EQ(playback.tick(), 1250U);
    EXPECT_FALSE(playback.stop());
}

TEST(Playback, StopsAtDamageAndSeeksPastIt) {
    FileBytes bytes = scripted_replay(medley(), 1800);
    bytes[bytes.size() / 4] ^= std::byte{1};
    Playback playback = *Playback::open(medley(), memory_source(bytes));
    playback.seek(599);
    EXPECT_EQ(playback.stop()->cause, PlaybackStop::Cause::unreadable);
    playback.seek(1300);
    EXPECT_EQ(playback.tick(), 1300U);
}

template <class A, class B>
std::vector<std::string> change_lines(const A& a, const B& b, ChangeLimits limits = {}) {
    std::vector<std::string> lines;
    for (const FieldChange& change :
         field_changes(*Value::view(schema_of<A>(), save(a)), *Value::view(schema_of<B>(), save(b)), limits)) {
        lines.push_back(change.to_string());
    }
    return lines;
}

TEST(FieldChanges, SummariseLongListsMarkNansAndKeepTextOffTheTerminal) {
    using Sample = std::pair<std::vector<std::int32_t>, std::pair<float, std::string>>;
    const Sample a{std::vector(1000, 1), {1.0F, "a"}};
    const Sample b{std::vector(1001, 2), {std::bit_cast<float>(0x7FC00000U), "\x1B\xC2\x9B"}};
    EXPECT_THAT(
        change_lines(a, b, {.per_list = 1}),
        testing::ElementsAre("first: 1000 elements != 1001 elements", "first[0]: 1 != 2", "first: 1000 more differ",
                             "second.first: 1 (0x3f800000) != NaN (0x7fc00000), and a NaN's bits depend on the CPU",
                             R"(second.second: "a" != "\x1b?")"));
    EXPECT_THAT(change_lines(a, b, {.total = 1}),
                testing::ElementsAre(testing::_, "first: 1001 more differ", "1 more differs"));
    EXPECT_EQ(change_lines(a, b, ChangeLimits::none()).size(), 1004U);
    EXPECT_THAT(change_lines(a, a), testing::IsEmpty());
}

TEST(FieldChanges, GiveTheContentsOfWhatOnlyOneSideHas) {
    using List = std::vector<Vec2>;
    EXPECT_THAT(change_lines(List(1), List{{}, {1, 2}, {3, 4}}, {.per_list = 1}),
                testing::ElementsAre(": 1 element != 3 elements", "[1].x: nothing != 1", "[1].y: nothing != 2",
                                     "1 more differs"));
    using Optionals = std::pair<std::optional<std::int32_t>, std::optional<Vec2>>;
    EXPECT_THAT(change_lines(Optionals{7, {}}, Optionals{{}, Vec2{1, 2}}),
                testing::ElementsAre("first: 7 != nothing", "second: nothing != a value", "second.x: nothing != 1",
                                     "second.y: nothing != 2"));
}

struct Before {
    std::int32_t health = 1;
    std::int32_t armour = 2;
    std::int32_t speed = 3;
    std::int32_t same = 4;
    DETENT_FIELDS(Before, health, armour, speed, same)
};
struct After {
    std::int32_t same = 4;
    bool shield = true;
    float speed = 3;
    std::int32_t health = 9;
    DETENT_FIELDS(After, same, shield, speed, health)
};

TEST(FieldChanges, PairFieldsByNameWhenTheSchemaHasChanged) {
    EXPECT_THAT(change_lines(Before{}, After{}),
                testing::ElementsAre("health: 1 != 9", "armour: 2 != no such field (the schemas differ)",
                                     "speed: 3 != 3 (the schemas differ)",
                                     "shield: no such field != true (the schemas differ)"));
}

TEST(FieldChanges, OfSharedFieldsLeaveOutWhatTheSchemasChanged) {
    const std::array<Before, 1> before{};
    const std::array<After, 2> after{};
    EXPECT_THAT(shared_field_changes(*Value::view(schema_of<std::array<Before, 1>>(), save(before)),
                                     *Value::view(schema_of<std::array<After, 2>>(), save(after))),
                testing::ElementsAre(testing::Field(&FieldChange::path, "[0].health")));
}

TEST(SchemaChanges, NameEachFieldOnceEvenInAnEmptyList) {
    using Kind = SchemaChange::Kind;
    using testing::FieldsAre;
    EXPECT_THAT(schema_changes(schema_of<std::vector<Before>>(), schema_of<std::vector<After>>()),
                testing::ElementsAre(FieldsAre(Kind::removed, "[].armour"), FieldsAre(Kind::retyped, "[].speed"),
                                     FieldsAre(Kind::added, "[].shield")));
}

TEST(SchemaChanges, KeepTheLayoutThroughARenameOrANewCapacityButNotAMove) {
    EXPECT_TRUE(same_layout(schema_of<FixedVector<bool, 2>>(), schema_of<FixedVector<bool, 3>>()));
    Schema changed = schema_of<Before>();
    changed.children[0].name = "vigour";
    EXPECT_TRUE(same_layout(schema_of<Before>(), changed));
    std::swap(changed.children[1], changed.children[2]);
    EXPECT_FALSE(same_layout(schema_of<Before>(), changed));
}

}  // namespace
}  // namespace detent::test
