#pragma once

#include <detent/schema.hpp>

namespace detent {

/// A field that two versions of a type do not share.
struct SchemaChange {
    enum class Kind : std::uint8_t { added, removed, retyped };

    Kind kind = Kind::added;
    std::string path;  ///< Such as `players[].shield`.
};

/// Pairs fields by name. An array of another length is retyped, and a list of another capacity is not.
[[nodiscard]] std::vector<SchemaChange> schema_changes(const Schema& before, const Schema& after);

/// Whether equal values have the same canonical bytes, and so the same hash. Fields may be renamed, but not moved.
[[nodiscard]] bool same_layout(const Schema& before, const Schema& after);

}  // namespace detent
