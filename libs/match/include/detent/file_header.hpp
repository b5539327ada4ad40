#pragma once

// What every replay, snapshot and desync report starts with. These structs are part of the file format.

#include <detent/container.hpp>
#include <detent/fingerprint.hpp>
#include <detent/value.hpp>

namespace detent {

/// Enough of a game to read its files without its code.
struct GameDescription {
    std::string name;
    std::uint32_t max_players = 0;
    std::uint32_t ticks_per_second = 0;
    Schema setup;
    Schema input;
    Schema state;
    DETENT_FIELDS(GameDescription, name, max_players, ticks_per_second, setup, input, state)
};

/// One build of a game's simulation.
struct Build {
    Fingerprint fingerprint;
    std::string detent_version;
    std::string compiler;
    std::string platform;
    DETENT_FIELDS(Build, fingerprint, detent_version, compiler, platform)

    /// Such as "GCC 12.2.0 for x86-64, Linux, libstdc++ (Detent 0.1.0)". Printable.
    [[nodiscard]] std::string to_string() const;
};

[[nodiscard]] Build this_build(const AnyGame& game, const Fingerprint& fingerprint);

/// In one that was read from a file, the schemas are well formed, the names printable and the setup fits its schema.
struct FileHeader {
    GameDescription game;
    Build build;  ///< That wrote the file.
    std::vector<std::byte> setup;

    [[nodiscard]] Value setup_value() const { return *Value::view(game.setup, setup); }
    /// The size of one input in flat form.
    [[nodiscard]] std::uint32_t input_size() const;
    /// The canonical bytes of a flat input, which may be any `input_size()` bytes.
    [[nodiscard]] std::vector<std::byte> canonical_input(std::span<const std::byte> flat) const;
};

[[nodiscard]] FileHeader make_file_header(const Simulation& simulation, const Fingerprint& fingerprint);

/// Fails if the file is of another game, or if that game's seats or Input have changed shape since.
Status check_inputs_fit(const AnyGame& game, const FileHeader& header);

/// A simulation of the file's setup. Fails as check_inputs_fit() does, or if the Setup has changed shape.
/// Fields may have been renamed, and the State and the rules may differ.
[[nodiscard]] Result<std::unique_ptr<Simulation>> simulate_file(const AnyGame& game, const FileHeader& header);

/// One of the file's states, as one of `simulation`. Fails if the State has changed shape, or the game refuses it.
[[nodiscard]] Result<std::unique_ptr<AnyState>> load_file_state(const Simulation& simulation, const FileHeader& header,
                                                                std::span<const std::byte> state);

/// Empty if `game` has the file's fingerprint. Otherwise it says how the two builds differ.
[[nodiscard]] std::string build_difference(const AnyGame& game, const FileHeader& header);

}  // namespace detent
