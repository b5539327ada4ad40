#include "snapshot.hpp"

#include "bits.hpp"

#include <detent/save.hpp>

#include <algorithm>

namespace detent::match {

std::vector<std::byte> write_snapshot(const AnyState& state, const TickRow& row) {
    std::vector<std::byte> bytes = state.save();
    const std::vector<std::byte> hash = save(row.hash);
    for (const Bytes part : {std::as_bytes(std::span(row.presence)), Bytes(row.inputs), Bytes(hash)}) {
        bytes.insert(bytes.end(), part.begin(), part.end());
    }
    return bytes;
}

Result<Snapshot> read_snapshot(const Simulation& simulation, Bytes bytes) {
    const InputLayout& layout = simulation.game().info().input_layout;
    TickRow row(simulation.game().info());
    const std::size_t row_size = row.presence.size() + row.inputs.size() + sizeof row.hash;
    if (bytes.size() < row_size) return Error{"a snapshot that is cut short"};

    const Bytes tail = bytes.last(row_size);
    const Bytes inputs = tail.subspan(row.presence.size());
    for (std::size_t seat = 0; seat < row.presence.size(); ++seat) {
        row.presence[seat] = static_cast<Presence>(tail[seat]);
        if (row.presence[seat] > Presence::left) return Error{"a snapshot with an unknown presence"};
        if (!is_occupied(row.presence[seat])) continue;
        const std::span<std::byte> input = slice(row.inputs, seat, layout.size);
        std::ranges::copy(slice(inputs, seat, layout.size), input.begin());
        layout.normalise(input);
    }
    row.hash = BitReader(tail.last(sizeof row.hash)).read(64);

    Result<std::unique_ptr<AnyState>> state = simulation.load(bytes.first(bytes.size() - row_size));
    if (!state) return Error{"a snapshot with a " + state.error().message};
    if ((*state)->hash() != row.hash) return Error{"a snapshot that does not match its own hash"};
    return Snapshot{std::move(*state), std::move(row)};
}

}  // namespace detent::match
