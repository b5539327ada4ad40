#include <detent/replay_reader.hpp>

#include "file_parts.hpp"
#include "xor_bytes.hpp"

#include <detent/hash.hpp>
#include <detent/player.hpp>

#include <algorithm>

namespace detent {

ReplayReader::ReplayReader(ContainerReader file, FileHeader header)
    : file_(std::move(file)),
      header_(std::move(header)),
      input_size_(header_.input_size()),
      presence_(header_.game.max_players),
      inputs_(presence_.size() * input_size_),
      names_(presence_.size()) {}

Result<ReplayReader> ReplayReader::open(std::unique_ptr<ByteSource> source) {
    Result<ContainerReader> file = ContainerReader::open(std::move(source));
    if (!file) return file.error();
    return open(std::move(*file));
}

Result<ReplayReader> ReplayReader::open(ContainerReader file) {
    Result<FileHeader> header = files::read_header(file, FileKind::replay);
    if (!header) return header.error();
    ReplayReader reader(std::move(file), std::move(*header));
    const Result<ChunkPlace> seed = files::require_chunk(reader.file_, ChunkTag::seed);
    if (!seed) return seed.error();
    if (const Status read = files::read_record(reader.file_, *seed, reader.seed_); !read) return read.error();
    reader.body_ = seed->end();
    const Result<std::optional<ChunkPlace>> last = reader.file_.find_last();
    if (!last) return last.error();
    reader.last_ = last->value_or(*seed);
    return reader;
}

Result<ReplayEntry> ReplayReader::next() {
    const auto at_this_tick = [&](const Error& error) {
        return Error{error.message + " (at tick " + std::to_string(tick_) + ")"};
    };
    while (rows_left_ == 0) {
        const Result<std::optional<ChunkPlace>> chunk = file_.next();
        if (!chunk) return at_this_tick(chunk.error());
        if (!*chunk) return ReplayEntry{.tick = tick_};
        chunk_ = **chunk;
        const bool holds_ticks = chunk_.tag == ChunkTag::ticks;
        if (chunk_.first_tick != tick_ ||
            (holds_ticks ? chunk_.end_tick <= tick_ || !hash_ : chunk_.end_tick != tick_)) {
            return at_this_tick(chunk_.corrupt("a chunk is out of order"));
        }
        if (chunk_.tag == ChunkTag::keyframe) {
            const Result<ReplayEntry> keyframe = read_keyframe();
            return keyframe ? keyframe : at_this_tick(keyframe.error());
        }
        const Status read = holds_ticks                     ? read_rows()
                            : chunk_.tag == ChunkTag::names ? read_names()
                                                            : file_.check(chunk_);
        if (!read) return at_this_tick(read.error());
    }
    return take_row();
}

Result<ReplayEntry> ReplayReader::read_keyframe() {
    if (const Status read = files::read_state(file_, chunk_, header_, content_); !read) return read.error();
    const std::uint64_t hash = hash_bytes(content_);
    if (hash != hash_.value_or(hash)) return chunk_.corrupt("a keyframe does not have its tick's hash");
    hash_ = hash;
    return ReplayEntry{.kind = ReplayEntry::Kind::keyframe, .tick = tick_, .hash = hash, .state = content_};
}

Status ReplayReader::read_rows() {
    if (Status read = file_.read(chunk_, files::max_small_chunk_size, content_); !read) return read;
    std::ranges::fill(inputs_, std::byte{});
    used_ = 0;
    rows_left_ = chunk_.end_tick - chunk_.first_tick;
    return {};
}

Status ReplayReader::read_names() {
    std::vector<std::string> names;
    if (Status read = files::read_record(file_, chunk_, names); !read) return read;
    if (names.size() != names_.size()) return chunk_.corrupt("there is not one name for each seat");
    for (std::size_t seat = 0; seat < names.size(); ++seat) names_[seat] = printable(names[seat], max_name_size);
    return {};
}

Result<ReplayEntry> ReplayReader::take_row() {
    const auto malformed = [&] { return chunk_.corrupt("tick " + std::to_string(tick_) + " is malformed"); };
    std::uint64_t hash = 0;
    const std::byte* row = content_.data() + used_;
    const std::byte* const end = content_.data() + content_.size();
    if (content_.size() - used_ < sizeof hash + presence_.size()) return malformed();
    detail::unpack(hash, row);
    std::memcpy(presence_.data(), row + sizeof hash, presence_.size());
    row += sizeof hash + presence_.size();
    for (std::size_t seat = 0; seat < presence_.size(); ++seat) {
        if (presence_[seat] == Presence::absent || presence_[seat] == Presence::left) continue;
        if (!is_occupied(presence_[seat]) || end - row < input_size_) return malformed();
        std::byte* input = inputs_.data() + seat * input_size_;
        files::xor_bytes(input, input, row, input_size_);
        row += input_size_;
    }
    if (rows_left_ == 1 && row != end) return malformed();
    used_ = static_cast<std::size_t>(row - content_.data());
    --rows_left_;
    hash_ = hash;
    return ReplayEntry{.kind = ReplayEntry::Kind::tick, .tick = tick_++, .hash = hash, .seats = {presence_, inputs_}};
}

Result<ChunkPlace> ReplayReader::last_chunk_by(std::uint32_t tick) {
    if (last_.first_tick <= tick) return last_;
    ChunkPlace best;
    for (std::uint64_t low = body_, high = last_.offset; low < high;) {
        const std::uint64_t middle = low + (high - low) / 2;
        const Result<std::optional<ChunkPlace>> found = file_.find_first(middle, high);
        if (!found) return found.error();
        if (*found && (*found)->first_tick <= tick) {
            best = **found;
            low = best.end();
        } else {
            high = middle;
        }
    }
    return best;
}

Status ReplayReader::seek(std::uint32_t tick) {
    const Result<ChunkPlace> chunk = last_chunk_by(tick);
    if (!chunk) return chunk.error();
    if (chunk->keyframe == 0) return Error{"the file is truncated or corrupt before its first keyframe"};
    rows_left_ = 0;
    hash_.reset();
    std::ranges::fill(names_, std::string());
    file_.move_to(chunk->keyframe);
    const Result<std::optional<ChunkPlace>> keyframe = file_.next();
    if (!keyframe) return keyframe.error();
    if (!*keyframe || (*keyframe)->tag != ChunkTag::keyframe || (*keyframe)->first_tick > tick) {
        return chunk->corrupt("a chunk points to the wrong keyframe");
    }
    tick_ = (*keyframe)->first_tick;
    file_.move_to(chunk->keyframe);
    return {};
}

}  // namespace detent
