#pragma once

#include <detent/events.hpp>
#include <detent/fields.hpp>
#include <detent/result.hpp>
#include <detent/rng.hpp>
#include <detent/stage.hpp>
#include <detent/vetted/golden.hpp>

#include <concepts>
#include <span>

namespace detent {

/// The most seats that a game may have.
inline constexpr int max_seats = 256;

/// The most bytes that an Input may take, with its lists full. One input then always fits in a datagram.
inline constexpr std::uint32_t max_input_size = 1024;

/// A seat is `joined` on its first tick, then `present`, `left` for one tick, and then `absent`.
enum class Presence : std::uint8_t { absent, joined, present, left };

[[nodiscard]] constexpr bool is_occupied(Presence presence) {
    return presence == Presence::joined || presence == Presence::present;
}

/// The presence that follows `before`, given whether the seat is now taken.
[[nodiscard]] constexpr Presence next_presence(Presence before, bool occupied) {
    if (occupied) return is_occupied(before) ? Presence::present : Presence::joined;
    return is_occupied(before) ? Presence::left : Presence::absent;
}

template <class Input>
struct Seat {
    Presence presence = Presence::absent;
    Input input{};  ///< `Input{}` unless the seat is occupied.

    [[nodiscard]] bool occupied() const { return is_occupied(presence); }
};

/// Stands in for an optional member type that a game leaves out.
struct Nothing {};

namespace detail {
template <class G>
auto event_of() {
    if constexpr (requires { typename G::Event; })
        return std::type_identity<typename G::Event>{};
    else
        return std::type_identity<Nothing>{};
}
template <class G>
auto derived_of() {
    if constexpr (requires { typename G::Derived; })
        return std::type_identity<typename G::Derived>{};
    else
        return std::type_identity<Nothing>{};
}
template <class G>
auto scratch_of() {
    if constexpr (requires { typename G::Scratch; })
        return std::type_identity<typename G::Scratch>{};
    else
        return std::type_identity<Nothing>{};
}
}  // namespace detail

template <class G>
using EventOf = typename decltype(detail::event_of<G>())::type;
template <class G>
using DerivedOf = typename decltype(detail::derived_of<G>())::type;
template <class G>
using ScratchOf = typename decltype(detail::scratch_of<G>())::type;

/// All that a step may depend on, besides the state.
template <class G>
struct Tick {
    std::uint32_t number;  ///< From 0.
    const typename G::Setup& setup;
    std::span<const Seat<typename G::Input>, G::max_players> seats;
    const DerivedOf<G>& derived;  ///< What `derive` computed from the setup.
    ScratchOf<G>& scratch;        ///< Working memory. What an earlier tick left in it must not matter.

    /// Where events go. Only some machines listen, so the step can write to it but not look at it.
    class Outlet {
    public:
        Outlet(EventLog* log = nullptr) : log_(log) {}

        void operator()(EventKey key, const EventOf<G>& event) const {
            if (log_ != nullptr) log_->add(key, event);
        }

    private:
        EventLog* log_;
    };
    Outlet emit{};  ///< `tick.emit(key, event)` sends a sound or an effect to presentation.

    /// Where stage marks go. Like events, they are write-only. In play a mark is one test of a null pointer.
    class Marker {
    public:
        Marker(detail::StageLog* log = nullptr) : log_(log) {}

        void operator()(std::string_view name) const {
            if (log_ != nullptr) log_->mark(name);
        }

    private:
        detail::StageLog* log_;
    };
    Marker stage{};  ///< `tick.stage("combat")` names the work that follows, so that a desync report can point to it.
};

/// What a game's own `script` gets to choose one seat's input for one tick of a test run.
template <class G>
struct Cue {
    std::uint32_t tick;
    int seat;
    const typename G::State& state;
    const typename G::Setup& setup;
    /// What the script made from the schema would do. Empty while that script leaves the seat empty.
    std::optional<typename G::Input> suggestion;
    Rng& rng;  ///< The script's, not the state's.
};

/// The members that every game has. docs/games.md lists the optional ones.
template <class G>
concept Game =
    detail::Record<typename G::Setup> && detail::Record<typename G::Input> && detail::Record<typename G::State> &&
    requires(typename G::State& state, const typename G::Setup& setup, const Tick<G>& tick, std::uint64_t seed) {
        { G::name } -> std::convertible_to<std::string_view>;
        G::start(state, setup, seed);
        G::step(state, tick);
    };

class AnyGame;

/// The game, in the form that Detent's libraries take. `detent_add_simulation(... GAME G)` defines it.
template <class G>
const AnyGame& game();

#if defined(DETENT_LINKS_SIMULATION) && !defined(DETENT_LINKS_GAME)
// Otherwise the mistake would show only as an undefined reference.
template <class G>
const AnyGame& game() {
    static_assert(detail::never<G>, "name the game's struct in CMakeLists.txt: detent_add_simulation(... GAME Name)");
    __builtin_unreachable();
}
#endif

}  // namespace detent
