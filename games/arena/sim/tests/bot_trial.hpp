#pragma once

#include "match.hpp"

namespace arena::testing {

/// What bots of mixed skill do over whole rounds, added up.
struct BotTrial {
    /// A bot that stays this near to one place counts as standing still.
    static constexpr float stillness_radius = 1.5F;

    int unfinished = 0;  ///< Rounds that outlasted the time limit, or in which the bots hardly fought.
    int longest_still_ticks = 0;
    std::array<std::uint32_t, weapon_count> kills_by_weapon{};
    std::array<int, skill_count> wins_by_skill{};  ///< Of the deathmatches.
    std::array<int, skill_count> score_by_skill{};

    /// `bots` is a multiple of three, so that each skill has as many.
    void play(const Level& level, Mode mode, int bots, std::uint64_t seed) {
        Rules rules;
        rules.match.mode = mode;
        rules.match.bots = bots;
        rules.match.warmup_time = 0;
        Match match({level, rules}, seed);
        match.listening = false;
        anchors_ = {};
        const State& state = match.state;
        while (state.round.phase != Phase::results &&
               std::cmp_less_equal(match.tick, ticks_in(rules.match.round_time))) {
            match.run();
            watch_for_stillness(state);
        }
        const int best = std::ranges::max(state.players, {}, &Player::score).score;
        if (state.round.phase != Phase::results || best < 3) ++unfinished;
        for (int i = 0; i < weapon_count; ++i) kills_by_weapon[i] += state.kills_by_weapon[i];
        const auto skill = [&](int seat) { return static_cast<int>(skill_at(rules.match, seat)); };
        for (int seat = 0; seat < bots; ++seat) score_by_skill[skill(seat)] += state.players[seat].score;
        if (!state.round.teams && state.round.winner != nobody) ++wins_by_skill[skill(state.round.winner)];
    }

private:
    struct Anchor {
        Vec2 position;
        int ticks = 0;
    };

    void watch_for_stillness(const State& state) {
        for (int seat = 0; seat < seat_count; ++seat) {
            const Player& player = state.players[seat];
            Anchor& anchor = anchors_[seat];
            if (!player.alive || distance(player.body.position, anchor.position) > stillness_radius) {
                anchor = {player.body.position};
            }
            longest_still_ticks = std::max(longest_still_ticks, ++anchor.ticks);
        }
    }

    std::array<Anchor, seat_count> anchors_{};
};

}  // namespace arena::testing
