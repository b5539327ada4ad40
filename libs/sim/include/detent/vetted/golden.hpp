#pragma once

// Vetted for taking a source location, which goes into a message and nowhere else.

#include <cstdint>
#include <string_view>

namespace detent {

/// The recorded outcome of a game's golden run: every tick's hash folded into one number, and a fact that a person
/// can read. `Golden{}` is the placeholder, which fails and prints what to record.
struct Golden {
    constexpr Golden(std::uint64_t recorded_hash = 0, std::string_view recorded_fact = {},
                     const char* in_file = __builtin_FILE(), int on_line = __builtin_LINE())
        : hash(recorded_hash), fact(recorded_fact), file(in_file), line(on_line) {}

    std::uint64_t hash;
    std::string_view fact;
    const char* file;
    int line;
};

}  // namespace detent
