#include <detent/replay_writer.hpp>

#include "file_parts.hpp"
#include "xor_bytes.hpp"

#include <algorithm>
#include <cstring>

namespace detent {
namespace {

/// With the largest row on top, this is still within what a reader allows.
constexpr std::size_t rows_that_fill_a_chunk = files::max_small_chunk_size / 2;

}  // namespace

ReplayWriter::ReplayWriter(const FileHeader& header, std::uint64_t seed, const AnyState& start, Sink sink)
    : sink_(std::move(sink)),
      input_size_(header.input_size()),
      keyframe_interval_(seconds_between_keyframes * header.game.ticks_per_second),
      names_(header.game.max_players),
      presence_(names_.size(), Presence::absent),
      last_inputs_(names_.size() * input_size_) {
    for (FileChunk& chunk : files::header_chunks(header)) sink_(std::move(chunk));
    sink_({.tag = ChunkTag::seed, .bytes = save(seed)});
    write_keyframe(start);
}

void ReplayWriter::add(Seats seats, const AnyState& state, std::uint64_t hash) {
    DETENT_ASSERT(seats.presence.size() == names_.size() && seats.inputs.size() == last_inputs_.size(),
                  "these seats belong to another game");
    note_presence(seats.presence);
    const std::size_t start = rows_.size();
    rows_.resize(start + sizeof hash + seats.presence.size() + occupied_.size() * input_size_);
    detail::pack(hash, &rows_[start]);
    std::byte* out = std::ranges::copy(std::as_bytes(seats.presence), &rows_[start + sizeof hash]).out;
    for (const std::size_t seat : occupied_) {
        const std::byte* input = seats.inputs.data() + seat * input_size_;
        std::byte* last = last_inputs_.data() + seat * input_size_;
        files::xor_bytes(out, input, last, input_size_);
        std::copy_n(input, input_size_, last);
        out += input_size_;
    }
    if (++ticks_ == next_keyframe_) {
        write_keyframe(state);
    } else if (rows_.size() >= rows_that_fill_a_chunk) {
        flush();
    }
}

void ReplayWriter::note_presence(std::span<const Presence> presence) {
    // It rarely changes, and visiting every seat would be most of what recording costs a small match.
    if (std::memcmp(presence.data(), presence_.data(), presence.size_bytes()) == 0) return;
    std::ranges::copy(presence, presence_.begin());
    occupied_.clear();
    for (std::size_t seat = 0; seat < presence.size(); ++seat) {
        if (is_occupied(presence[seat])) occupied_.push_back(seat);
    }
}

void ReplayWriter::set_name(int seat, std::string_view name) {
    DETENT_ASSERT(seat >= 0 && seat < std::ssize(names_), "the game has no such seat");
    std::string& known = names_[static_cast<std::size_t>(seat)];
    if (known == name) return;
    known = name;
    flush();
    write_names();
}

void ReplayWriter::flush() {
    if (rows_.empty()) return;
    sink_({ChunkTag::ticks, flushed_ticks_, ticks_, rows_});
    rows_.clear();
    std::ranges::fill(last_inputs_, std::byte{});
    flushed_ticks_ = ticks_;
}

void ReplayWriter::finish(const AnyState& state) {
    if (ticks_ + keyframe_interval_ != next_keyframe_) write_keyframe(state);
    sink_({ChunkTag::end, ticks_, ticks_});
}

void ReplayWriter::write_keyframe(const AnyState& state) {
    flush();
    sink_({ChunkTag::keyframe, ticks_, ticks_, state.save()});
    next_keyframe_ = ticks_ + keyframe_interval_;
    if (!std::ranges::all_of(names_, &std::string::empty)) write_names();
}

void ReplayWriter::write_names() { sink_({ChunkTag::names, ticks_, ticks_, save(names_)}); }

}  // namespace detent
