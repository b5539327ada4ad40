#pragma once

#include <detent/diff.hpp>
#include <detent/field_changes.hpp>
#include <detent/player.hpp>

namespace detent::fuzz {

inline void require_printable(const std::string& text) {
    DETENT_ASSERT(printable(text, SIZE_MAX) == text, "a file's text could reach a terminal");
}

inline void visit_parts(const Value& value, std::uint64_t& allowance) {
    DETENT_ASSERT(allowance-- > 0, "a value has more parts than its bytes allow");
    static_cast<void>(value.to_string());
    Value::Children children(value);
    for (std::uint32_t i = 0, size = value.size(); i < size; ++i) visit_parts(children.next(), allowance);
}

/// Visits every part, as `detent dump` does, and fails unless their number is linear in the bytes.
inline void walk_whole(const Value& value) {
    std::uint64_t allowance = 4096 + 32 * value.bytes().size();
    visit_parts(value, allowance);
    static_cast<void>(find_nan(value));
}

}  // namespace detent::fuzz
