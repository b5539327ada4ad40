#include "input_record.hpp"

#include "input_coder.hpp"

#include <algorithm>

namespace detent::match {
namespace {

Bytes write_record_as(bool raw, const InputRules& rules, InputLabel label, Bytes input, std::span<std::byte> buffer) {
    BitWriter writer(buffer);
    writer.write(label.tick, 16);
    if (writer.flag(raw)) {
        for (const std::byte byte : input) writer.write(std::to_integer<std::uint64_t>(byte), 8);
    } else {
        write_input(writer, rules.layout(), rules.layout().neutral, input);
    }
    if (rules.has_once(input)) writer.write(label.once_serial, 16);
    return writer.finish();
}

}  // namespace

std::size_t input_record_room(const InputRules& rules) {
    return max_input_record_size(std::max(rules.size(), max_input_bits(rules.layout()) / 8 + 1));
}

Bytes write_input_record(const InputRules& rules, InputLabel label, Bytes input, std::span<std::byte> buffer) {
    const Bytes coded = write_record_as(false, rules, label, input, buffer);
    // Noise grows when it is coded, and the largest input must still fit one datagram.
    if (coded.size() <= max_input_record_size(rules.size())) return coded;
    return write_record_as(true, rules, label, input, buffer);
}

std::optional<InputLabel> read_input_record(const InputRules& rules, Bytes record, std::span<std::byte> input) {
    BitReader reader(record);
    InputLabel label{.tick = static_cast<std::uint16_t>(reader.read(16))};
    if (reader.flag()) {
        for (std::byte& byte : input) byte = static_cast<std::byte>(reader.read(8));
        rules.layout().normalise(input);
    } else {
        std::ranges::copy(rules.layout().neutral, input.begin());
        if (!read_input(reader, rules.layout(), input)) return std::nullopt;
    }
    if (rules.has_once(input)) label.once_serial = static_cast<std::uint16_t>(reader.read(16));
    if (!reader.finished()) return std::nullopt;
    return label;
}

}  // namespace detent::match
