#pragma once

#include <detent/value.hpp>

namespace detent {

/// A scalar or text that differs between two values, or a list or optional whose size does.
struct Difference {
    std::string path;  ///< Such as `players[3].velocity.x`.
    Value left;
    Value right;

    /// "path: left != right", with the bits of floats.
    [[nodiscard]] std::string to_string() const;
};

/// The first `limit` differences between two values of one schema, in the order of their canonical bytes.
/// Lists of different sizes are also compared as far as both go.
[[nodiscard]] std::vector<Difference> diff(const Value& left, const Value& right, std::uint32_t limit);

/// How many representable numbers apart two floats or two doubles are. Empty for a NaN, and for any other type.
[[nodiscard]] std::optional<std::uint64_t> ulp_distance(const Value& left, const Value& right);

/// The path of the first NaN. CPUs give NaNs different bits, so one in a state is a desync in waiting.
[[nodiscard]] std::optional<std::string> find_nan(const Value& value);

}  // namespace detent
