#pragma once

// What the fuzzers of libs/match share.

#include "fuzz.hpp"

#include "bulky.hpp"
#include "shooter.hpp"

#include <detent/any_game.hpp>

namespace detent::fuzz {

/// Takes one byte off the front, which chooses between a usual input layout and an awkward one.
[[nodiscard]] inline const AnyGame& take_game(std::span<const std::byte>& bytes) {
    return take_byte(bytes) % 4 == 3 ? game<test::Bulky>() : game<test::Shooter>();
}

[[nodiscard]] inline bool is_legal(const InputLayout& layout, std::span<const std::byte> input) {
    Bytes normal(input.begin(), input.end());
    layout.normalise(normal);
    return std::ranges::equal(normal, input);
}

/// The opposite of take_byte() and then take_message().
inline void add_step(Bytes& script, std::uint8_t action, std::span<const std::byte> message) {
    DETENT_ASSERT(message.size() <= 0xFF, "this message is too long for a seed");
    script.push_back(std::byte{action});
    script.push_back(static_cast<std::byte>(message.size()));
    script.insert(script.end(), message.begin(), message.end());
}

}  // namespace detent::fuzz
