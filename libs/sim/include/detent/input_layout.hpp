#pragma once

#include <detent/schema.hpp>

#include <span>

namespace detent {

/// Describes the flat form of a game's Input, which is how code that lacks the type handles it. The flat form is
/// the canonical bytes with every list padded with zeros to its capacity. So it has a fixed size, each integer has
/// a fixed place, and equal inputs have equal bytes.
struct InputLayout {
    /// One integer: a scalar, a byte of text, or a list's count.
    struct Lane {
        std::uint32_t offset = 0;
        std::uint8_t size = 0;  ///< In bytes, little-endian.
        bool is_signed = false;
        std::uint64_t most = 0;  ///< The largest legal bit pattern: 1 for a bool, the capacity for a count.

        std::int32_t list = -1;      ///< The count lane of the innermost list that holds this lane. It comes earlier.
        std::uint32_t position = 0;  ///< In that list.

        /// The bit pattern, never sign-extended.
        [[nodiscard]] std::uint64_t get(const std::byte* input) const {
            std::uint64_t bits = 0;
            for (std::uint32_t i = 0; i < size; ++i) bits |= std::to_integer<std::uint64_t>(input[offset + i]) << 8 * i;
            return bits;
        }
        void set(std::byte* input, std::uint64_t bits) const {
            for (std::uint32_t i = 0; i < size; ++i) input[offset + i] = static_cast<std::byte>(bits >> 8 * i);
        }
    };

    /// Lanes that repeat, decay or fire together: a Sticky, a Once, a plain list or a plain scalar.
    /// A Once is empty exactly when its first lane is zero.
    struct Field {
        std::string path;
        Role role = Role::plain;
        std::uint32_t offset = 0;
        std::uint32_t size = 0;
        std::uint32_t first_lane = 0;
        std::uint32_t lane_count = 0;
        std::uint32_t capacity =
            0;  ///< For a list or optional, which is a 32-bit count and this many elements; else 0.
    };

    std::uint32_t size = 0;
    std::vector<Lane> lanes;         ///< In order of offset, without gaps.
    std::vector<Field> fields;       ///< Likewise.
    std::vector<std::byte> neutral;  ///< `Input{}`, with every Once empty.

    /// False if the lane is past the end of its list. The lanes before it must be normal already.
    [[nodiscard]] bool is_live(const Lane& lane, const std::byte* input) const {
        return lane.list < 0 || lane.position < lanes[static_cast<std::size_t>(lane.list)].get(input);
    }

    /// Makes any bytes a legal input: clamps bools and counts, and clears what is past the end of a list.
    void normalise(std::span<std::byte> input) const;
    void clear_once_fields(std::span<std::byte> input) const;
};

/// `defaults` is the flat form of `Input{}`.
[[nodiscard]] InputLayout make_input_layout(const Schema& input, std::span<const std::byte> defaults);

}  // namespace detent
