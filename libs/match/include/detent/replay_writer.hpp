#pragma once

#include <detent/file_header.hpp>

#include <functional>

namespace detent {

/// Turns a match into a replay's chunks. It compresses nothing, so that a ContainerWriter may on another thread.
class ReplayWriter {
public:
    using Sink = std::function<void(FileChunk)>;

    static constexpr std::uint32_t seconds_between_keyframes = 10;

    /// Gives `sink` the header and the first keyframe. `start` is the state before tick 0.
    ReplayWriter(const FileHeader& header, std::uint64_t seed, const AnyState& start, Sink sink);

    /// Call it once a tick, in order, with the state after that tick and its hash.
    void add(Seats seats, const AnyState& state, std::uint64_t hash);
    /// From the next tick on. An empty name is nobody.
    void set_name(int seat, std::string_view name);
    /// Gives the sink the ticks that it has not had. A crash loses those since the last call.
    void flush();
    /// Ends the file with a keyframe of the last state. Call nothing afterwards.
    void finish(const AnyState& state);

    [[nodiscard]] std::uint32_t ticks() const { return ticks_; }

private:
    void note_presence(std::span<const Presence> presence);
    void write_keyframe(const AnyState& state);
    void write_names();

    Sink sink_;
    std::uint32_t input_size_;
    std::uint32_t keyframe_interval_;
    std::vector<std::string> names_;
    std::vector<Presence> presence_;
    std::vector<std::size_t> occupied_;  ///< The seats that `presence_` gives an input.
    std::vector<std::byte> rows_;
    std::vector<std::byte> last_inputs_;
    std::uint32_t ticks_ = 0;
    std::uint32_t flushed_ticks_ = 0;
    std::uint32_t next_keyframe_ = 0;
};

}  // namespace detent
