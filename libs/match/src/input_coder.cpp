#include "input_coder.hpp"

#include <algorithm>
#include <bit>

namespace detent::match {
namespace {

using Lane = InputLayout::Lane;

int width_of(const Lane& lane) { return 8 * lane.size; }

int length_bits(const Lane& lane) { return std::countr_zero(static_cast<unsigned>(width_of(lane))); }

void write_difference(BitWriter& writer, const Lane& lane, std::uint64_t difference) {
    const std::uint64_t sign = difference >> (width_of(lane) - 1) & 1;
    const std::uint64_t zigzag = low_bits(difference << 1 ^ (0 - sign), width_of(lane));
    const int below_top = 63 - std::countl_zero(zigzag);
    writer.write(static_cast<std::uint64_t>(below_top), length_bits(lane));
    writer.write(zigzag, below_top);
}

std::uint64_t read_difference(BitReader& reader, const Lane& lane) {
    const auto below_top = static_cast<int>(reader.read(length_bits(lane)));
    const std::uint64_t zigzag = std::uint64_t{1} << below_top | reader.read(below_top);
    return zigzag >> 1 ^ (0 - (zigzag & 1));
}

}  // namespace

std::size_t max_input_bits(const InputLayout& layout) {
    std::size_t bits = 1;
    for (const Lane& lane : layout.lanes) bits += lane.most == 1 ? 1 : length_bits(lane) + width_of(lane);
    return bits;
}

void write_input(BitWriter& writer, const InputLayout& layout, Bytes base, Bytes input) {
    if (!writer.flag(!std::ranges::equal(base, input))) return;
    for (const Lane& lane : layout.lanes) {
        if (!layout.is_live(lane, input.data())) continue;
        const std::uint64_t difference = lane.get(input.data()) - lane.get(base.data());
        if (writer.flag(difference != 0) && lane.most != 1) write_difference(writer, lane, difference);
    }
}

bool read_input(BitReader& reader, const InputLayout& layout, std::span<std::byte> input) {
    if (!reader.flag()) return true;
    for (const Lane& lane : layout.lanes) {
        if (!layout.is_live(lane, input.data())) {
            lane.set(input.data(), 0);
        } else if (reader.flag()) {
            const std::uint64_t base = lane.get(input.data());
            const std::uint64_t value =
                lane.most == 1 ? base ^ 1 : low_bits(base + read_difference(reader, lane), width_of(lane));
            if (value > lane.most) return false;
            lane.set(input.data(), value);
        }
    }
    return true;
}

}  // namespace detent::match
