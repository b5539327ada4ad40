#include "replay_diff.hpp"

namespace detent::command {
namespace {

/// One of the two replays, at an entry.
struct Cursor {
    OpenedFile& file;
    std::size_t input_size = file.header().input_size();
    ReplayEntry entry{};

    Status advance() {
        const Result<ReplayEntry> next = std::get_if<ReplayReader>(&file.content)->next();
        if (!next) return in_file(file.path, next.error());
        entry = *next;
        return {};
    }

    [[nodiscard]] bool at(ReplayEntry::Kind kind) const { return entry.kind == kind; }
    [[nodiscard]] Presence presence(std::size_t seat) const {
        return seat < entry.seats.presence.size() ? entry.seats.presence[seat] : Presence::absent;
    }
    [[nodiscard]] std::span<const std::byte> input(std::size_t seat) const {
        return entry.seats.inputs.subspan(seat * input_size, input_size);
    }
};

std::vector<FieldChange> seat_changes(const Cursor& a, const Cursor& b, ChangeLimits limits) {
    std::vector<FieldChange> changes;
    for (std::size_t seat = 0; seat < std::max(a.entry.seats.presence.size(), b.entry.seats.presence.size()); ++seat) {
        const auto path = [&] { return "seats[" + std::to_string(seat) + "]"; };
        if (a.presence(seat) != b.presence(seat)) {
            changes.push_back({.path = path(),
                               .left = std::string(presence_name(a.presence(seat))),
                               .right = std::string(presence_name(b.presence(seat)))});
        }
        const bool both = is_occupied(a.presence(seat)) && is_occupied(b.presence(seat));
        if (!both || std::ranges::equal(a.input(seat), b.input(seat))) continue;
        const std::vector<std::byte> left = a.file.header().canonical_input(a.input(seat));
        const std::vector<std::byte> right = b.file.header().canonical_input(b.input(seat));
        for (FieldChange& change : field_changes(*Value::view(a.file.header().game.input, left),
                                                 *Value::view(b.file.header().game.input, right), limits)) {
            change.path.insert(0, path() + ".");
            changes.push_back(std::move(change));
        }
    }
    return changes;
}

/// The two entries are of one kind, at one tick.
void compare_entries(const Cursor& a, const Cursor& b, ChangeLimits limits, ReplayDiff& diff) {
    const bool differ = a.entry.hash != b.entry.hash;
    if (a.at(ReplayEntry::Kind::keyframe)) {
        if (!differ || diff.keyframe) return;
        diff.keyframe = a.entry.tick;
        diff.state_changes = field_changes(a.file.view(a.entry.state), b.file.view(b.entry.state), limits);
        return;
    }
    if (differ && !diff.hash_tick) diff.hash_tick = a.entry.tick;
    if (diff.input_tick) return;
    diff.input_changes = seat_changes(a, b, limits);
    if (!diff.input_changes.empty()) diff.input_tick = a.entry.tick;
}

}  // namespace

Result<ReplayDiff> diff_replays(OpenedFile& a, OpenedFile& b, ChangeLimits limits) {
    using Kind = ReplayEntry::Kind;
    Cursor left{a};
    Cursor right{b};
    ReplayDiff diff;
    for (bool move_left = true, move_right = true; move_left || move_right;) {
        if (const Status moved = move_left ? left.advance() : Status{}; !moved) return moved.error();
        if (const Status moved = move_right ? right.advance() : Status{}; !moved) return moved.error();
        if (left.entry.kind == right.entry.kind && !left.at(Kind::end)) compare_entries(left, right, limits, diff);
        // A tick waits while the other side passes a keyframe that only it has.
        move_left = !left.at(Kind::end) && !(left.at(Kind::tick) && right.at(Kind::keyframe));
        move_right = !right.at(Kind::end) && !(right.at(Kind::tick) && left.at(Kind::keyframe));
    }
    return diff;
}

}  // namespace detent::command
