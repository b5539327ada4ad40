#include "connection.hpp"

#include <fmt/core.h>

namespace detent {
namespace {

Result<std::unique_ptr<ResumeFile>> open_resume_file(const AnyGame& game, const Invite& invite, std::string_view name) {
    const Result<std::filesystem::path> folder = default_resume_folder(game.info().name);
    if (!folder) return folder.error();
    return ResumeFile::open(*folder, invite, name);
}

}  // namespace

Result<std::unique_ptr<Connection>> Connection::host(const AnyGame& game, std::span<const std::byte> setup,
                                                     ServerOptions server, MatchClientOptions options) {
    // A window that is being dragged may draw nothing for a long time, and that is no reason to end a private match.
    if (!server.listen) server.match.timeout = options.timeout = std::chrono::hours(24);
    Result<std::unique_ptr<Server>> created = Server::create(game, setup, std::move(server));
    if (!created) return created.error();
    std::unique_ptr<Connection> self(new Connection);
    self->server_.emplace(*std::move(created));
    self->start(game, self->server_->transport(), std::move(options));
    return self;
}

Result<std::unique_ptr<Connection>> Connection::join(const AnyGame& game, const Invite& invite,
                                                     MatchClientOptions options) {
    Result<std::unique_ptr<UdpTransport>> udp = connect_udp(invite);
    if (!udp) return udp.error();
    std::unique_ptr<Connection> self(new Connection);
    self->udp_ = *std::move(udp);
    if (!options.spectate) {
        if (Result<std::unique_ptr<ResumeFile>> file = open_resume_file(game, invite, options.name)) {
            self->resume_file_ = *std::move(file);
            self->resume_file_->attach(options);
        } else {
            fmt::print(stderr, "warning: a restart will not reclaim this seat: {}\n", file.error().message);
        }
    }
    self->start(game, *self->udp_, std::move(options));
    return self;
}

void Connection::start(const AnyGame& game, Transport& transport, MatchClientOptions options) {
    options.on_confirmed = [this](const ConfirmedTick& tick) { confirmed_hash_ = tick.hash; };
    client_.emplace(game, lagged_.emplace(transport), std::move(options));
}

void Connection::leave() {
    set_conditions({});
    client_->leave();
    if (resume_file_) resume_file_->forget();
    if (udp_) udp_->finish();
}

AnyScene Connection::scene() const {
    static constexpr Nothing nothing;
    return {client_->simulation(), nothing,         client_->state(), client_->previous_state(),
            client_->fraction(),   client_->tick(), client_->seat(),  client_->players()};
}

}  // namespace detent
