#pragma once

// One tick's input as a client sends it. It is coded against the neutral input, so the server can use it whatever was
// lost before it.

#include "input_rules.hpp"

#include <detent/game.hpp>

namespace detent::match {

/// Both numbers travel as their low 16 bits. The server knows roughly what they should be.
struct InputLabel {
    std::uint16_t tick = 0;
    std::uint16_t once_serial = 0;  ///< How many earlier inputs fired a Once. Sent only if this one does.
};

[[nodiscard]] constexpr std::size_t max_input_record_size(std::size_t input_size) { return input_size + 5; }

/// `buffer` needs input_record_room() bytes.
[[nodiscard]] Bytes write_input_record(const InputRules& rules, InputLabel label, Bytes input,
                                       std::span<std::byte> buffer);
[[nodiscard]] std::size_t input_record_room(const InputRules& rules);

/// Fills `input` with a legal input, unless it fails.
[[nodiscard]] std::optional<InputLabel> read_input_record(const InputRules& rules, Bytes record,
                                                          std::span<std::byte> input);

}  // namespace detent::match
