#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace detent {

/// The secret that reclaims a seat. Keep it as you would a password, and never log it.
using ResumeToken = std::array<std::byte, 16>;

/// In bytes. A longer name is cut.
inline constexpr std::size_t max_name_size = 32;

/// Who has a seat. This is for presentation and logs: the simulation sees only a seat's presence and input.
struct Player {
    enum class Status : unsigned char {
        vacant,
        connected,
        dropped,  ///< The seat is held for whoever has its resume token.
    };

    Status status = Status::vacant;
    std::string name;  ///< Has been through printable(). Names need not be unique.
};

/// A stranger's text as one line of valid UTF-8, of at most `max_size` bytes. Control characters, line breaks, marks
/// that reverse the text's direction and bytes that are not UTF-8 each become '?'.
[[nodiscard]] std::string printable(std::string_view text, std::size_t max_size);

}  // namespace detent
