#pragma once

#include <detent/value.hpp>

namespace detent {

/// One line of a comparison, for a person or a script. Its texts are printable.
struct FieldChange {
    enum class Kind : std::uint8_t {
        value,    ///< A scalar, text or a list's size differs, or this is in an element that only one side has.
        type,     ///< The field has changed type, or only one side has it.
        omitted,  ///< Stands for `omitted` more elements or fields of `path` that differ.
    };

    Kind kind = Kind::value;
    std::string path{};  ///< Such as `players[3].velocity.x`.
    std::string left{};
    std::string right{};
    std::string left_bits{};  ///< Of a float.
    std::string right_bits{};
    std::optional<std::uint64_t> ulps{};
    bool has_nan = false;
    std::uint64_t omitted = 0;

    [[nodiscard]] std::string to_string() const;
};

struct ChangeLimits {
    std::size_t per_list = 8;  ///< The differing elements to show of each list.
    std::size_t total = 200;   ///< After this many lines, the rest of each list and record is one line.

    static constexpr ChangeLimits none() { return {SIZE_MAX, SIZE_MAX}; }
};

/// How two values differ. Their schemas may differ too, and fields are then paired by name.
[[nodiscard]] std::vector<FieldChange> field_changes(const Value& left, const Value& right, ChangeLimits limits = {});

/// Likewise, without what differs only because the schemas do.
[[nodiscard]] std::vector<FieldChange> shared_field_changes(const Value& left, const Value& right,
                                                            ChangeLimits limits = {});

}  // namespace detent
