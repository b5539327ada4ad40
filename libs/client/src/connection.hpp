#pragma once

#include <detent/lagged_transport.hpp>
#include <detent/presenter.hpp>
#include <detent/resume_file.hpp>
#include <detent/server.hpp>

namespace detent {

/// A client in one match, with whatever carries it there: a server in this process, or UDP.
class Connection {
public:
    [[nodiscard]] static Result<std::unique_ptr<Connection>> host(const AnyGame& game, std::span<const std::byte> setup,
                                                                  ServerOptions server, MatchClientOptions options);
    [[nodiscard]] static Result<std::unique_ptr<Connection>> join(const AnyGame& game, const Invite& invite,
                                                                  MatchClientOptions options);

    /// Gives up the seat. Without this the server holds it, and the stored token reclaims it.
    void leave();

    [[nodiscard]] AnyMatchClient& client() { return *client_; }
    [[nodiscard]] const AnyMatchClient& client() const { return *client_; }
    /// Needs `client().has_state()`.
    [[nodiscard]] AnyScene scene() const;
    /// Of the last confirmed tick.
    [[nodiscard]] std::uint64_t confirmed_hash() const { return confirmed_hash_; }
    /// Empty unless this process hosts an open match.
    [[nodiscard]] std::optional<Invite> invite() const { return server_ ? server_->invite() : std::nullopt; }
    void set_conditions(const LinkConditions& conditions) { lagged_->set_conditions(conditions); }

private:
    Connection() = default;
    void start(const AnyGame& game, Transport& transport, MatchClientOptions options);

    std::optional<EmbeddedServer> server_;
    std::unique_ptr<UdpTransport> udp_;
    std::unique_ptr<ResumeFile> resume_file_;
    std::optional<LaggedTransport> lagged_;
    std::uint64_t confirmed_hash_ = 0;
    /// Last, so that whatever its callbacks use is still there while it is destroyed.
    std::optional<AnyMatchClient> client_;
};

}  // namespace detent
