#pragma once

#include "input_inbox.hpp"
#include "tick_record.hpp"

#include <detent/authority.hpp>

namespace detent::match {

/// Who holds each seat. A seat is reserved when it is claimed, enters the game with its first input, and leaves when
/// it is released.
class Seating {
public:
    /// Keeps references to all three.
    Seating(const GameInfo& info, const InputRules& rules, const AuthorityOptions& options);

    /// The lowest free seat, with a new token.
    [[nodiscard]] std::optional<int> claim(const std::string& name);
    /// The seat that this token was made for, if it is still reserved.
    [[nodiscard]] std::optional<int> find(const ResumeToken& token) const;
    void resume(int seat, const std::string& name);
    /// Holds the seat until `until`. One that never entered the game is released instead, and this returns false.
    bool hold(int seat, Time until);
    void release(int seat);
    /// A seat whose hold has run out.
    [[nodiscard]] std::optional<int> expired(Time now) const;

    /// Turns the last tick's row into this one's, apart from the hash, and counts the inputs.
    void fill(TickNumber tick, TickRow& row, AuthorityStats& stats);

    [[nodiscard]] InputInbox& inbox(int seat) { return *seats_[seat].inbox; }
    [[nodiscard]] const ResumeToken& token(int seat) const { return seats_[seat].token; }
    [[nodiscard]] std::span<const Player> players() const { return players_; }

    /// Rises with each change to players().
    [[nodiscard]] std::uint64_t version() const { return version_; }
    [[nodiscard]] std::uint64_t version_of(int seat) const { return seats_[seat].version; }

private:
    struct Place {
        std::unique_ptr<InputInbox> inbox;  ///< While it is reserved.
        ResumeToken token{};
        Time held_until{};
        bool in_game = false;  ///< As of the last tick.
        std::uint64_t version = 0;
    };

    void set_player(int seat, Player player);

    const GameInfo& info_;
    const InputRules& rules_;
    const AuthorityOptions& options_;
    std::vector<Place> seats_;
    std::vector<Player> players_;
    std::uint64_t version_ = 0;
};

}  // namespace detent::match
