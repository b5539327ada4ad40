// Coded ticks and inputs. Whatever decodes is legal, and codes back to the same.

#include "match_games.hpp"

#include "libs/match/src/input_record.hpp"
#include "libs/match/src/tick_record.hpp"

namespace detent::fuzz {
namespace {

void try_as_input_record(const match::InputRules& rules, std::span<const std::byte> record) {
    Bytes input(rules.size());
    const std::optional<match::InputLabel> label = read_input_record(rules, record, input);
    if (!label) return;
    DETENT_ASSERT(is_legal(rules.layout(), input), "a decoded input is legal");
    Bytes buffer(input_record_room(rules));
    Bytes again(rules.size());
    const bool read = read_input_record(rules, write_input_record(rules, *label, input, buffer), again).has_value();
    DETENT_ASSERT(read && again == input, "an input survives the trip");
}

void try_as_tick_records(const GameInfo& info, const match::InputRules& rules, std::span<const std::byte> bytes) {
    match::TickRow row(info);
    Bytes buffer(match::max_tick_record_size(info));
    while (!bytes.empty()) {
        match::TickRow before = row;
        match::TickRow again = row;
        if (!read_tick_record(rules, take_message(bytes), row)) return;
        for (std::size_t seat = 0; seat < row.presence.size(); ++seat) {
            DETENT_ASSERT(is_legal(rules.layout(), match::slice(row.inputs, seat, rules.size())),
                          "a decoded tick is legal");
        }
        const bool read = read_tick_record(rules, write_tick_record(rules, before, row, buffer), again);
        DETENT_ASSERT(read && again == row, "a tick survives the trip");
    }
}

}  // namespace
}  // namespace detent::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace detent;
    std::span<const std::byte> bytes = fuzz::as_bytes(data, size);
    const GameInfo& info = fuzz::take_game(bytes).info();
    const match::InputRules rules(info.input_layout);
    fuzz::try_as_input_record(rules, bytes);
    fuzz::try_as_tick_records(info, rules, bytes);
    return 0;
}
