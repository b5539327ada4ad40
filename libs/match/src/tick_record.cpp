#include "tick_record.hpp"

#include "input_coder.hpp"

#include <algorithm>

namespace detent::match {

TickRow::TickRow(const GameInfo& info)
    : presence(static_cast<std::size_t>(info.max_players), Presence::absent), stand_in(presence.size()) {
    const std::vector<std::byte>& neutral = info.input_layout.neutral;
    for (int seat = 0; seat < info.max_players; ++seat) inputs.insert(inputs.end(), neutral.begin(), neutral.end());
}

std::size_t max_tick_record_size(const GameInfo& info) {
    const std::size_t per_seat = 2 + max_input_bits(info.input_layout);
    return (64 + 2 + per_seat * static_cast<std::size_t>(info.max_players) + 7) / 8;
}

Bytes write_tick_record(const InputRules& rules, TickRow& before, const TickRow& row, std::span<std::byte> buffer) {
    BitWriter writer(buffer);
    writer.write(row.hash, 64);
    const bool any_change =
        writer.flag(!std::ranges::equal(before.presence, row.presence, {}, is_occupied, is_occupied));
    const bool any_stand_in = writer.flag(std::ranges::find(row.stand_in, 1) != row.stand_in.end());
    for (std::size_t seat = 0; seat < row.presence.size(); ++seat) {
        if (any_change) writer.flag(is_occupied(row.presence[seat]));
        if (!is_occupied(row.presence[seat])) continue;
        if (any_stand_in) writer.flag(row.stand_in[seat] != 0);
        const std::span<std::byte> base = slice(before.inputs, seat, rules.size());
        rules.clear_once(base);
        write_input(writer, rules.layout(), base, slice(row.inputs, seat, rules.size()));
    }
    return writer.finish();
}

bool read_tick_record(const InputRules& rules, Bytes record, TickRow& row) {
    BitReader reader(record);
    row.hash = reader.read(64);
    const bool any_change = reader.flag();
    const bool any_stand_in = reader.flag();
    for (std::size_t seat = 0; seat < row.presence.size(); ++seat) {
        const bool occupied = any_change ? reader.flag() : is_occupied(row.presence[seat]);
        row.presence[seat] = next_presence(row.presence[seat], occupied);
        row.stand_in[seat] = occupied && any_stand_in && reader.flag() ? 1 : 0;
        const std::span<std::byte> input = slice(row.inputs, seat, rules.size());
        if (row.presence[seat] == Presence::left) std::ranges::copy(rules.layout().neutral, input.begin());
        if (!occupied) continue;
        rules.clear_once(input);
        if (!read_input(reader, rules.layout(), input)) return false;
    }
    return reader.finished();
}

}  // namespace detent::match
