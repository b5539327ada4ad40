#pragma once

#include <detent/replay_writer.hpp>
#include <detent/script.hpp>

namespace detent::test {

/// The chunks of a scripted match, flushed twice a second. Ada takes seat 1 before tick 100.
inline std::vector<FileChunk> scripted_chunks(Simulation& simulation, std::uint32_t ticks, std::uint64_t seed = 1) {
    std::vector<FileChunk> chunks;
    const std::unique_ptr<AnyState> state = simulation.start(seed);
    ReplayWriter writer(make_file_header(simulation, *fingerprint(simulation.game())), seed, *state,
                        [&](FileChunk chunk) { chunks.push_back(std::move(chunk)); });
    Script script(simulation, seed);
    for (std::uint32_t tick = 0; tick < ticks; ++tick) {
        if (tick == 100) writer.set_name(1, "Ada");
        const Seats seats = script.next(*state, tick);
        simulation.step(*state, tick, seats);
        writer.add(seats, *state, state->hash());
        if (tick % 30 == 29) writer.flush();
    }
    writer.finish(*state);
    return chunks;
}

inline std::vector<std::byte> file_of(std::span<const FileChunk> chunks, FileKind kind = FileKind::replay) {
    ContainerWriter writer(kind);
    std::vector<std::byte> bytes;
    for (const FileChunk& chunk : chunks) DETENT_ASSERT(writer.append(chunk, bytes), "a chunk is too large");
    return bytes;
}

inline std::vector<std::byte> scripted_replay(const AnyGame& game, std::uint32_t ticks, std::uint64_t seed = 1) {
    return file_of(scripted_chunks(**game.simulate(game.default_setup()), ticks, seed));
}

}  // namespace detent::test
