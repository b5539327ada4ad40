#pragma once

#include <detent/address.hpp>

#include <array>
#include <cstddef>
#include <span>

namespace detent {

using Key = std::array<std::byte, 32>;

/// All that a client needs to join a server, and without which nobody can.
struct Invite {
    Address address;
    Key server_key{};  ///< Public. Only the real server holds the private half.
    Key secret{};

    /// "HOST:PORT/TOKEN". It holds the secret: show it to the user, and never log it.
    [[nodiscard]] std::string text() const;
    bool operator==(const Invite&) const = default;
};

/// Reads an invite, with or without the "invite: " that a server prints before it. Errors never repeat the token.
[[nodiscard]] Result<Invite> parse_invite(std::string_view text);

/// Fills `bytes` from the operating system's cryptographic generator.
void fill_random(std::span<std::byte> bytes);

}  // namespace detent
