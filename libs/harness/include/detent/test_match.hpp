#pragma once

#include <detent/any_game.hpp>
#include <detent/save.hpp>

namespace detent {

/// One match with no clock and no network, for tests of a game's rules: arrange the state, give input, step and look.
///
///     detent::TestMatch<Race> match;
///     match.set_input(0, {.move = 1});
///     match.step(60);
///     EXPECT_GT(match.state().x[0], 0);
template <class G>
class TestMatch {
public:
    /// A setup that the game refuses stops the program, with the reason.
    explicit TestMatch(const typename G::Setup& setup = {}, std::uint64_t seed = 1)
        : simulation_(*game<G>().simulate(save(setup))), state_(simulation_->start(seed)) {}

    /// The seat joins if it is empty. Its input holds until the next call, except that a Once fires on one tick only.
    void set_input(int seat, const typename G::Input& input) {
        flatten_input(input, input_of(seat));
        taken_[static_cast<std::size_t>(seat)] = true;
    }

    void leave(int seat) {
        set_input(seat, {});
        taken_[static_cast<std::size_t>(seat)] = false;
    }

    void step(int ticks = 1) {
        events_.clear();
        for (; ticks > 0; --ticks) {
            for (std::size_t seat = 0; seat < taken_.size(); ++seat)
                presence_[seat] = next_presence(presence_[seat], taken_[seat]);
            simulation_->step(*state_, tick_++, {presence_, inputs_}, &events_);
            for (int seat = 0; seat < G::max_players; ++seat)
                game<G>().info().input_layout.clear_once_fields(input_of(seat));
        }
    }

    /// A test may change it.
    [[nodiscard]] typename G::State& state() { return const_cast<typename G::State&>(state_->template as<G>()); }
    [[nodiscard]] const typename G::Setup& setup() const { return simulation_->template setup<G>(); }
    [[nodiscard]] const DerivedOf<G>& derived() const { return simulation_->template derived<G>(); }
    /// How many ticks have run.
    [[nodiscard]] std::uint32_t tick() const { return tick_; }

    /// What the last call of step() emitted.
    [[nodiscard]] std::vector<EventOf<G>> events() const {
        std::vector<EventOf<G>> all(events_.keys().size());
        for (std::size_t i = 0; i < all.size(); ++i) all[i] = event_from<EventOf<G>>(events_.payload(i));
        return all;
    }

private:
    static constexpr std::size_t input_size = detail::flat_size<typename G::Input>();

    std::span<std::byte> input_of(int seat) {
        DETENT_ASSERT(seat >= 0 && seat < G::max_players, "the game has no such seat");
        return std::span(inputs_).subspan(static_cast<std::size_t>(seat) * input_size, input_size);
    }

    std::unique_ptr<Simulation> simulation_;
    std::unique_ptr<AnyState> state_;
    std::array<bool, G::max_players> taken_{};
    std::array<Presence, G::max_players> presence_{};
    std::vector<std::byte> inputs_ = std::vector<std::byte>(G::max_players * input_size);
    EventLog events_;
    std::uint32_t tick_ = 0;
};

}  // namespace detent
