#include <detent/any_match_client.hpp>

#include "session.hpp"
#include "transfer.hpp"

namespace detent {
namespace {

constexpr Time event_grace = std::chrono::milliseconds(200);
// An embedded server stalls when its client does, and is not to blame for that.
constexpr Time longest_silence_per_update = std::chrono::seconds(1);
constexpr int max_events_per_update = 4096;
constexpr std::size_t max_ending_size = 400;
constexpr std::size_t evidence_besides_states = 16 * 1024;

void require_sane(const MatchClientOptions& options, const GameInfo& info) {
    using namespace std::chrono_literals;
    DETENT_ASSERT(options.input_delay >= 0 && options.input_delay <= info.ticks_per_second,
                  "input_delay is from 0 to a second's worth of ticks");
    DETENT_ASSERT(options.max_prediction >= 0s && options.max_prediction <= 4s, "max_prediction is from 0 to 4 s");
    DETENT_ASSERT(options.catch_up_budget >= 1, "catch_up_budget is at least 1");
    DETENT_ASSERT(options.timeout > 0s, "timeout must be positive");
}

}  // namespace

/// The connection and its reliable channel.
class AnyMatchClient::Impl {
public:
    Impl(const AnyGame& game, Transport& transport, MatchClientOptions options)
        : game_(game),
          transport_(transport),
          options_(std::move(options)),
          players_(static_cast<std::size_t>(game.info().max_players)),
          events_(game.info().event_size, match::to_whole_ticks(event_grace, game.info().ticks_per_second)) {
        require_sane(options_, game.info());
        if (options_.fingerprint) return;
        if (const Result<Fingerprint> computed = fingerprint(game)) {
            options_.fingerprint = *computed;
        } else {
            end(Reason::different_build, computed.error().message);
        }
    }

    ~Impl() {
        if (session_) session_->reporter().hand_over("the client was closed first");
    }

    void update(Time now) {
        const Time before = now_.value_or(now);
        now_ = std::max(now, before);
        silence_ += std::min(*now_ - before, longest_silence_per_update);
        events_.begin_frame();
        for (int count = 0; count < max_events_per_update; ++count) {
            const std::optional<TransportEvent> event = transport_.poll(*now_);
            if (!event) break;
            handle(*event);
        }
        if (!ending_ && silence_ > options_.timeout) {
            const Reason reason = server_ ? Reason::lost : Reason::unreachable;
            hang_up(reason, describe(reason));
        }
        if (!ending_ && session_) distrust(session_->update(*now_));
        if (ending_) events_.cancel_all();
        events_.end_frame();
        transport_.flush();
    }

    void leave() {
        if (ending_) return;
        if (server_) transport_.send(*server_, Channel::reliable, match::encode(match::Leave{}));
        hang_up(Reason::left, describe(Reason::left));
        transport_.flush();
    }

private:
    friend class AnyMatchClient;

    void handle(const TransportEvent& event) {
        if (ending_) {
            if (event.kind == TransportEvent::Kind::connected) transport_.disconnect(event.peer, ending_->reason);
            return;
        }
        silence_ = {};
        if (event.kind == TransportEvent::Kind::connected) {
            server_ = event.peer;
            const match::Hello hello{match::protocol_version, *options_.fingerprint,
                                     match::Name::truncated(options_.name), options_.spectate, options_.resume_token};
            transport_.send(event.peer, Channel::reliable, match::encode(hello));
        } else if (event.kind == TransportEvent::Kind::disconnected) {
            end(event.reason, event.detail.empty() ? describe(event.reason) : event.detail);
        } else if (event.channel == Channel::reliable) {
            distrust(receive(event.payload));
        } else if (session_) {
            distrust(session_->receive_datagram(event.payload));
        }
    }

    Status receive(match::Bytes bytes) {
        const Result<match::ServerMessage> message = match::decode_server_message(bytes);
        if (!message) return message.error();
        Status handled = std::visit([this](const auto& body) { return this->receive(body); }, *message);
        if (!handled || ending_ || !download_.complete()) return handled;
        const std::vector<std::byte> download = download_.take();
        if (std::exchange(downloads_evidence_, false)) return session_->load_evidence(download);
        return snapshot_ ? session_->load_snapshot(*snapshot_, download) : session_->load_setup(game_, download);
    }

    Status receive(const match::Goodbye& goodbye) {
        const Reason reason = goodbye.reason <= last_reason ? goodbye.reason : Reason::lost;
        hang_up(reason, goodbye.text.empty() ? describe(reason) : goodbye.text.view());
        return {};
    }

    Status receive(const match::Welcome& welcome) {
        if (session_ || !server_) return Error{"a welcome out of turn"};
        if (welcome.seat.has_value() == options_.spectate || welcome.seat.value_or(0) >= players_.size() ||
            welcome.wall_tick < 0 || welcome.wall_tick >= match::max_counter) {
            return Error{"an impossible welcome"};
        }
        session_.emplace(game_.info(), options_, transport_, events_, *server_, welcome, *now_);
        if (welcome.seat && options_.on_seated) options_.on_seated(welcome.token);
        return download_.begin(welcome.size, options_.max_download);
    }

    Status receive(const match::SnapshotStart& start) {
        if (!session_) return Error{"a snapshot before its welcome"};
        snapshot_ = start;
        return download_.begin(start.size, options_.max_download);
    }

    Status receive(const match::EvidenceStart& start) {
        if (!session_ || !session_->reporter().waiting()) return Error{"evidence that was not asked for"};
        downloads_evidence_ = true;
        return download_.begin(start.size, std::min(options_.max_download, SIZE_MAX / 8) * 4 + evidence_besides_states);
    }

    Status receive(const match::Chunk& chunk) { return download_.add(chunk); }

    Status receive(const match::PlayerChanged& change) {
        if (change.seat >= players_.size() || change.status > Player::Status::dropped) {
            return Error{"news of a player who cannot exist"};
        }
        players_[change.seat] = {change.status, printable(change.name, max_name_size)};
        return {};
    }

    void distrust(const Status& status) {
        if (!status) hang_up(Reason::bad_message, "the server sent " + status.error().message);
    }

    void hang_up(Reason reason, std::string_view message) {
        end(reason, message);
        if (server_) transport_.disconnect(*server_, reason);
    }

    void end(Reason reason, std::string_view message) {
        ending_ = {reason, printable(message, max_ending_size)};
        if (session_) session_->reporter().hand_over("the connection ended first: " + ending_->message);
    }

    [[nodiscard]] match::Timeline& timeline() {
        DETENT_ASSERT(session_ && session_->timeline(), "the client has no state yet: ask has_state() first");
        return *session_->timeline();
    }

    const AnyGame& game_;
    Transport& transport_;
    MatchClientOptions options_;
    std::vector<Player> players_;
    match::EventTracker events_;
    match::TransferReceiver download_;
    std::optional<match::SnapshotStart> snapshot_;  ///< Empty while the download is the setup.
    bool downloads_evidence_ = false;
    std::optional<PeerId> server_;
    std::optional<match::Session> session_;
    std::optional<Ending> ending_;
    std::optional<Time> now_;
    Time silence_{};
};

AnyMatchClient::AnyMatchClient(const AnyGame& game, Transport& transport, MatchClientOptions options)
    : impl_(std::make_unique<Impl>(game, transport, std::move(options))) {}
AnyMatchClient::AnyMatchClient(AnyMatchClient&&) noexcept = default;
AnyMatchClient& AnyMatchClient::operator=(AnyMatchClient&&) noexcept = default;
AnyMatchClient::~AnyMatchClient() = default;

bool AnyMatchClient::set_input(std::span<const std::byte> flat_input) {
    const InputLayout& layout = impl_->game_.info().input_layout;
    DETENT_ASSERT(flat_input.size() == layout.size, "this is not the game's Input type");
    if (impl_->session_ && !impl_->ending_) return impl_->session_->set_input(flat_input);
    return std::ranges::none_of(layout.fields, [&](const InputLayout::Field& field) {
        return field.role == Role::once && layout.lanes[field.first_lane].get(flat_input.data()) != 0;
    });
}

void AnyMatchClient::update(Time now) { impl_->update(now); }
void AnyMatchClient::leave() { impl_->leave(); }

MatchPhase AnyMatchClient::phase() const {
    if (impl_->ending_) return MatchPhase::ended;
    return impl_->session_ ? impl_->session_->phase() : MatchPhase::connecting;
}

const std::optional<Ending>& AnyMatchClient::ending() const { return impl_->ending_; }
std::optional<int> AnyMatchClient::seat() const { return impl_->session_ ? impl_->session_->seat() : std::nullopt; }
std::span<const Player> AnyMatchClient::players() const { return impl_->players_; }
std::span<const AnyEvent> AnyMatchClient::events() const { return impl_->events_.reports(); }

MatchClientStats AnyMatchClient::stats() const {
    MatchClientStats stats = impl_->session_ ? impl_->session_->stats() : MatchClientStats{};
    if (impl_->server_) stats.link = impl_->transport_.stats(*impl_->server_);
    stats.downloaded = impl_->download_.progress().value_or(has_state() ? 1.0F : 0.0F);
    return stats;
}

bool AnyMatchClient::has_state() const { return impl_->session_ && impl_->session_->timeline(); }

const Simulation& AnyMatchClient::simulation() const { return impl_->timeline().simulation(); }
const AnyState& AnyMatchClient::state() const { return impl_->timeline().shown(); }
std::uint32_t AnyMatchClient::tick() const { return static_cast<std::uint32_t>(impl_->timeline().shown_tick()); }
const AnyState& AnyMatchClient::previous_state() const { return impl_->timeline().previous(); }
float AnyMatchClient::fraction() const { return impl_->session_ ? impl_->session_->fraction() : 1; }
const AnyState& AnyMatchClient::confirmed_state() const { return impl_->timeline().confirmed(); }

std::uint32_t AnyMatchClient::confirmed_tick() const {
    return static_cast<std::uint32_t>(impl_->timeline().confirmed_tick());
}

Status AnyMatchClient::tamper(std::span<const std::byte> state) {
    Result<std::unique_ptr<AnyState>> loaded = simulation().load(state);
    if (!loaded) return loaded.error();
    impl_->timeline().replace_confirmed(std::move(*loaded));
    return {};
}

}  // namespace detent
