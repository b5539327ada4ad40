#pragma once

#include <detent/fields.hpp>

#include <compare>

namespace detent {

/// Names an entity in a Pool, for as long as it lives and never another. `Handle{}` names nothing.
/// Handles of one pool order by age, the oldest first. Any value is safe to look up, so one may come from an Input.
struct Handle {
    std::uint32_t generation = 0;
    std::uint32_t index = 0;
    DETENT_FIELDS(Handle, generation, index)

    /// Whether it was ever issued. Only the pool knows whether the entity still lives.
    explicit operator bool() const { return generation != 0; }
    auto operator<=>(const Handle&) const = default;
};

}  // namespace detent
