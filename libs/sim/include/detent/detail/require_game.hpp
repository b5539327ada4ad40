#pragma once

// One short compile error for each way in which a struct can fail to be a game.

#include <detent/detail/flat_input.hpp>
#include <detent/game.hpp>

namespace detent::detail {

// An optional member is found by its name alone, so that a wrong signature is an error and not a silent omission.
template <class G>
concept HasDerive = requires { G::derive; };
template <class G>
concept HasGoldenSetup = requires { G::golden_setup; };
template <class G>
concept HasValidateSetup = requires { G::validate_setup; };
template <class G>
concept HasValidateState = requires { G::validate_state; };
template <class G>
concept HasDescribe = requires { G::describe; };
template <class G>
concept HasScript = requires { G::script; };

template <class Function, class Signature>
concept Is = std::is_convertible_v<Function*, Signature*>;

template <class G>
constexpr void require_optional_members() {
    using Setup = typename G::Setup;
    using State = typename G::State;
    static_assert(std::is_trivially_copyable_v<EventOf<G>>,
                  "an Event holds plain values: no std::string or std::vector");
    static_assert(HasDerive<G> == !std::is_same_v<DerivedOf<G>, Nothing>, "declare both `struct Derived` and `derive`");
    if constexpr (HasDerive<G>) {
        static_assert(Is<decltype(G::derive), void(DerivedOf<G>&, const Setup&)>,
                      "declare: static void derive(Derived& derived, const Setup& setup);");
    }
    if constexpr (HasGoldenSetup<G>) {
        static_assert(Is<decltype(G::golden_setup), Setup()>, "declare: static Setup golden_setup();");
    }
    if constexpr (HasValidateSetup<G>) {
        static_assert(Is<decltype(G::validate_setup), Status(const Setup&)>,
                      "declare: static detent::Status validate_setup(const Setup& setup);");
    }
    if constexpr (HasValidateState<G>) {
        static_assert(Is<decltype(G::validate_state), Status(const State&, const Setup&)>,
                      "declare: static detent::Status validate_state(const State& state, const Setup& setup);");
    }
    if constexpr (HasDescribe<G>) {
        static_assert(Is<decltype(G::describe), std::string(const State&, const Setup&)>,
                      "declare: static std::string describe(const State& state, const Setup& setup);");
    }
    if constexpr (HasScript<G>) {
        static_assert(Is<decltype(G::script), std::optional<typename G::Input>(const Cue<G>&)>,
                      "declare: static std::optional<Input> script(const detent::Cue<Game>& cue);");
    }
}

/// False after a compile error, so that the caller can leave out code that would only add more.
template <class G>
constexpr bool require_game() {
    if constexpr (!requires {
                      requires Record<typename G::Setup> && Record<typename G::Input> && Record<typename G::State>;
                  }) {
        static_assert(never<G>, "a game has the structs Setup, Input and State, each with DETENT_FIELDS");
    } else if constexpr (!requires { std::string_view{G::name}; }) {
        static_assert(never<G>, "declare: static constexpr std::string_view name = \"...\";");
    } else if constexpr (!requires { requires G::max_players >= 1 && G::max_players <= max_seats; }) {
        static_assert(never<G>, "declare: static constexpr int max_players = N; with N from 1 to 256");
    } else if constexpr (!requires {
                             requires Is<decltype(G::start),
                                         void(typename G::State&, const typename G::Setup&, std::uint64_t)>;
                         }) {
        static_assert(never<G>, "declare: static void start(State& state, const Setup& setup, std::uint64_t seed);");
    } else if constexpr (!requires { requires Is<decltype(G::step), void(typename G::State&, const Tick<G>&)>; }) {
        static_assert(never<G>, "declare: static void step(State& state, const detent::Tick<Game>& tick);");
    } else {
        static_assert(flat_size<typename G::Input>() <= max_input_size,
                      "an Input may take 1,024 bytes: shorten its lists");
        require_optional_members<G>();
        return true;
    }
    return false;
}

}  // namespace detent::detail
