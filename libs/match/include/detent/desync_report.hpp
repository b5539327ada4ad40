#pragma once

#include <detent/field_changes.hpp>
#include <detent/file_header.hpp>

namespace detent {

/// What one machine made of the bad tick.
struct DesyncSide {
    std::optional<Build> build{};  ///< Empty for a server that never answered.
    std::uint64_t hash = 0;        ///< Of its result in play.
    std::vector<Stage> stages{};   ///< Of its re-run from the agreed state. Empty if there was none.
    DETENT_FIELDS(DesyncSide, build, hash, stages)
};

/// All of a report but its states. It is part of the file format.
struct Desync {
    std::uint32_t tick = 0;               ///< The first whose results differ.
    std::optional<std::uint16_t> seat{};  ///< The client's.
    std::uint64_t agreed_hash = 0;        ///< That both had before the tick.
    std::vector<Presence> presence{};
    std::vector<std::byte> inputs{};  ///< In flat form, one for every seat.
    DesyncSide client{};
    DesyncSide server{};
    std::string missing{};  ///< Why the server's evidence is not here, if it is not.
    DETENT_FIELDS(Desync, tick, seat, agreed_hash, presence, inputs, client, server, missing)

    [[nodiscard]] Seats seats() const { return {presence, inputs}; }
};

/// From a server whose re-run does not reproduce its own result. That result is gone by then, so this compares the two
/// at the server's next checkpoint, up to a second later.
struct ServerFault {
    std::uint32_t ticks = 0;  ///< Both states are after this many.
    std::vector<std::byte> in_play{};
    std::vector<std::byte> rerun{};
    DETENT_FIELDS(ServerFault, ticks, in_play, rerun)
};

/// The evidence of one desync. In one that was read from a file, each state that is there fits the header's schema.
struct DesyncReport {
    FileHeader header;
    Desync desync;
    std::optional<std::vector<std::byte>> client_result{};
    std::optional<std::vector<std::byte>> server_result{};  ///< Of the server's re-run.
    std::optional<std::vector<std::byte>> agreed_state{};   ///< As the server rebuilt it.
    bool truncated = false;
    std::optional<ServerFault> server_fault{};
};

[[nodiscard]] Result<std::vector<std::byte>> write_desync_report(const DesyncReport& report);
[[nodiscard]] Result<DesyncReport> read_desync_report(ContainerReader& file);

/// What a report shows.
struct Diagnosis {
    enum class Cause : std::uint8_t {
        unknown,                  ///< Evidence is missing.
        step_differs,             ///< Each side repeats its own result, so the builds or the machines differ.
        client_not_reproducible,  ///< Hidden state or corrupted memory.
        server_not_reproducible,  ///< Likewise. The client may be at fault as well.
    };

    Cause cause = Cause::unknown;
    std::optional<std::string> stage{};  ///< The first that differs, for `step_differs` in a step with marks.
    std::string summary{};               ///< The above as a printable sentence.
    std::vector<FieldChange> changes{};  ///< The client's result is on the left, and the server's on the right.
    /// In the report's `server_fault`: the state in play is on the left, and the re-run on the right.
    std::vector<FieldChange> server_changes{};
};

[[nodiscard]] Diagnosis diagnose(const DesyncReport& report, ChangeLimits limits = {});

/// The printable name of the first stage in which two runs of a tick differ. Empty if none does, or neither has marks.
[[nodiscard]] std::optional<std::string> first_differing_stage(std::span<const Stage> a, std::span<const Stage> b);

/// The report's tick as this build runs it.
struct Rerun {
    std::vector<Stage> stages;
    std::vector<std::byte> result;
};

/// Fails if the report lacks the agreed state, or as simulate_file() and load_file_state() do.
[[nodiscard]] Result<Rerun> rerun_desync(const AnyGame& game, const DesyncReport& report);

}  // namespace detent
