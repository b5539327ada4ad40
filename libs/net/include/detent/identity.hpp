#pragma once

#include <detent/invite.hpp>

#include <filesystem>

namespace detent {

/// What makes a server the same server: an invite made from it works as long as it is kept.
struct Identity {
    Key private_key{};
    Key secret{};
    std::uint16_t port = 0;  ///< Where it last listened, so that a server on any free port can return to that one.

    [[nodiscard]] static Identity generate();

    [[nodiscard]] Invite invite(Address address) const;
    /// The text of an identity file. docs/server.md gives the format.
    [[nodiscard]] std::string text() const;
    bool operator==(const Identity&) const = default;
};

/// Errors name the line, and never repeat it.
[[nodiscard]] Result<Identity> parse_identity(std::string_view text);

/// The identity in the file, or a new one if there is no such file. Refuses a file that is open to other users.
[[nodiscard]] Result<Identity> load_or_generate_identity(const std::filesystem::path& file);

/// Writes the file with mode 0600.
Status save_identity(const Identity& identity, const std::filesystem::path& file);

}  // namespace detent
