#pragma once

#include <detent/result.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace detent {

/// A host name or an IPv4 address, and a port.
struct Address {
    std::string host;
    std::uint16_t port = 0;

    /// "HOST:PORT".
    [[nodiscard]] std::string text() const;
    bool operator==(const Address&) const = default;
};

/// Reads "HOST:PORT". A host is up to 253 letters, digits, dots, hyphens and underscores, so it is safe to print.
/// The error does not repeat the text, which may be a misplaced invite.
[[nodiscard]] Result<Address> parse_address(std::string_view text);

/// The host's IPv4 address in dotted form. Looking up a name can block for seconds.
[[nodiscard]] Result<Address> resolve(const Address& address);

/// This machine's first IPv4 address that other machines might reach, or else 127.0.0.1.
[[nodiscard]] std::string local_host();

}  // namespace detent
