#include <detent/file_header.hpp>

#include "flat_input.hpp"

#include <detent/player.hpp>

#include <algorithm>

namespace detent {
namespace {

constexpr std::size_t max_build_text_size = 300;

/// Whether the same bytes mean the same to both, whatever their fields are called.
bool same_shape(const Schema& a, const Schema& b) {
    return a.kind == b.kind && a.count == b.count && std::ranges::equal(a.children, b.children, same_shape);
}

Error changed_since(std::string_view what) {
    return {
        "the game's " + std::string(what) +
        " changed since this file was written, so only a build of that time can run it; 'detent dump' still reads it"};
}

}  // namespace

std::string Build::to_string() const {
    return printable(compiler + " for " + platform + " (Detent " + detent_version + ")", max_build_text_size);
}

Build this_build(const AnyGame& game, const Fingerprint& fingerprint) {
    const std::string_view compiler = game.info().compiler;
    return {fingerprint, DETENT_VERSION, std::string(compiler.substr(0, compiler.find_last_not_of(' ') + 1)),
            std::string(game.info().platform)};
}

std::uint32_t FileHeader::input_size() const { return files::flat_input_size(game.input).value_or(0); }

std::vector<std::byte> FileHeader::canonical_input(std::span<const std::byte> flat) const {
    return files::unpad_input(game.input, flat);
}

FileHeader make_file_header(const Simulation& simulation, const Fingerprint& fingerprint) {
    const GameInfo& info = simulation.game().info();
    const std::span<const std::byte> setup = simulation.setup_bytes();
    return {{printable(info.name, 256), static_cast<std::uint32_t>(info.max_players),
             static_cast<std::uint32_t>(info.ticks_per_second), info.setup, info.input, info.state},
            this_build(simulation.game(), fingerprint),
            {setup.begin(), setup.end()}};
}

Status check_inputs_fit(const AnyGame& game, const FileHeader& header) {
    const GameInfo& info = game.info();
    if (header.game.name != printable(info.name, 256)) {
        return Error{"this file is from the game \"" + header.game.name + "\", not \"" + std::string(info.name) + '"'};
    }
    if (header.game.max_players != static_cast<std::uint32_t>(info.max_players))
        return changed_since("number of seats has");
    if (!same_shape(header.game.input, info.input)) return changed_since("Input has");
    return {};
}

Result<std::unique_ptr<Simulation>> simulate_file(const AnyGame& game, const FileHeader& header) {
    if (const Status fits = check_inputs_fit(game, header); !fits) return fits.error();
    if (!same_shape(header.game.setup, game.info().setup)) return changed_since("Setup has");
    return game.simulate(header.setup);
}

Result<std::unique_ptr<AnyState>> load_file_state(const Simulation& simulation, const FileHeader& header,
                                                  std::span<const std::byte> state) {
    if (!same_shape(header.game.state, simulation.game().info().state)) return changed_since("State has");
    return simulation.load(state);
}

std::string build_difference(const AnyGame& game, const FileHeader& header) {
    const Result<Fingerprint> own = fingerprint(game);
    if (!own) return own.error().message;
    if (*own == header.build.fingerprint) return {};
    return "this build's fingerprint is not the file's: " +
           std::string(explain_difference(*own, header.build.fingerprint));
}

}  // namespace detent
