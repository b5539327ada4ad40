#include "seating.hpp"

namespace detent::match {
namespace {

constexpr Time input_horizon = std::chrono::seconds(2);

/// Takes as long wherever they differ.
bool same_token(const ResumeToken& a, const ResumeToken& b) {
    std::byte difference{};
    for (std::size_t i = 0; i < a.size(); ++i) difference |= a[i] ^ b[i];
    return difference == std::byte{};
}

}  // namespace

Seating::Seating(const GameInfo& info, const InputRules& rules, const AuthorityOptions& options)
    : info_(info), rules_(rules), options_(options), seats_(info.max_players), players_(info.max_players) {}

void Seating::set_player(int seat, Player player) {
    players_[seat] = std::move(player);
    seats_[seat].version = ++version_;
}

std::optional<int> Seating::claim(const std::string& name) {
    for (int seat = 0; seat < std::min(info_.max_players, options_.max_players); ++seat) {
        Place& place = seats_[seat];
        // The game must see one player leave before the next one joins.
        if (place.inbox || place.in_game) continue;
        const int rate = info_.ticks_per_second;
        place.inbox = std::make_unique<InputInbox>(rules_, to_whole_ticks(input_horizon, rate) + 8,
                                                   to_whole_ticks(options_.input_hold, rate));
        options_.secure_random(place.token);
        set_player(seat, {Player::Status::connected, name});
        return seat;
    }
    return std::nullopt;
}

std::optional<int> Seating::find(const ResumeToken& token) const {
    for (int seat = 0; seat < info_.max_players; ++seat) {
        if (seats_[seat].inbox && same_token(seats_[seat].token, token)) return seat;
    }
    return std::nullopt;
}

void Seating::resume(int seat, const std::string& name) {
    seats_[seat].inbox->reconnect();
    set_player(seat, {Player::Status::connected, name});
}

bool Seating::hold(int seat, Time until) {
    if (!seats_[seat].in_game) {
        release(seat);
        return false;
    }
    seats_[seat].held_until = until;
    set_player(seat, {Player::Status::dropped, players_[seat].name});
    return true;
}

void Seating::release(int seat) {
    seats_[seat].inbox.reset();
    set_player(seat, {});
}

std::optional<int> Seating::expired(Time now) const {
    for (int seat = 0; seat < info_.max_players; ++seat) {
        if (players_[seat].status == Player::Status::dropped && seats_[seat].held_until <= now) return seat;
    }
    return std::nullopt;
}

void Seating::fill(TickNumber tick, TickRow& row, AuthorityStats& stats) {
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        Place& place = seats_[seat];
        const std::span<std::byte> input = slice(row.inputs, seat, rules_.size());
        const bool real = place.inbox && place.inbox->take(tick, input);
        const bool started = place.inbox && place.inbox->started();
        place.in_game = started || (place.inbox && place.in_game);
        row.presence[seat] = next_presence(row.presence[seat], place.in_game);
        row.stand_in[seat] = place.in_game && !real ? 1 : 0;
        if (row.presence[seat] == Presence::left) std::ranges::copy(rules_.layout().neutral, input.begin());
        if (started && players_[seat].status == Player::Status::connected) {
            ++stats.inputs;
            stats.late_inputs += row.stand_in[seat];
        }
    }
}

}  // namespace detent::match
