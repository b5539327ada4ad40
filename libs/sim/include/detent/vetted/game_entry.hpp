#pragma once

// Builds the AnyGame of a game's struct. Only the source that detent_add_simulation() generates includes this, so
// the game's inline functions are compiled under the guards. Vetted for the one static object.

#include <detent/any_game.hpp>
#include <detent/detail/require_game.hpp>
#include <detent/hash.hpp>
#include <detent/save.hpp>
#include <detent/vetted/canary.hpp>
#include <detent/vetted/toolchain.hpp>

namespace detent {
namespace detail {

template <class G>
std::uint64_t source_digest();

template <class G>
class TypedState final : public AnyState {
public:
    explicit TypedState(const AnyGame& game) : AnyState(game) {}

    static typename G::State& of(AnyState& state) { return static_cast<TypedState&>(state).value_; }
    static const typename G::State& of(const AnyState& state) { return static_cast<const TypedState&>(state).value_; }

    [[nodiscard]] std::uint64_t hash() const override { return detent::hash(value_); }
    void save_into(std::vector<std::byte>& bytes) const override { detent::save_into(bytes, value_); }

private:
    void assign(const AnyState& other) override { value_ = of(other); }
    [[nodiscard]] const void* address() const override { return &value_; }

    // Copying and hashing are faster when no load straddles a cache line.
    alignas(64) typename G::State value_{};
};

template <class G>
class TypedSimulation final : public Simulation {
    using Input = typename G::Input;
    using State = TypedState<G>;

public:
    TypedSimulation(const AnyGame& game, std::span<const std::byte> setup) : Simulation(game, setup) {}

private:
    Status run_prepare() override {
        if (Status loaded = load_into(setup_, setup_bytes()); !loaded) return loaded;
        if constexpr (HasValidateSetup<G>) {
            if (Status valid = G::validate_setup(setup_); !valid) return valid;
        }
        if constexpr (HasDerive<G>) G::derive(derived_, setup_);
        return {};
    }

    [[nodiscard]] std::unique_ptr<AnyState> new_state() const override { return std::make_unique<State>(game()); }

    void run_start(AnyState& state, std::uint64_t seed) const override { G::start(State::of(state), setup_, seed); }

    Status run_load(AnyState& state, std::span<const std::byte> bytes) const override {
        Status loaded = load_into(State::of(state), bytes);
        if constexpr (HasValidateState<G>) {
            if (loaded) return G::validate_state(State::of(state), setup_);
        }
        return loaded;
    }

    void run_step(AnyState& state, std::uint32_t number, Seats seats, EventLog* events, StageLog* stages) override {
        constexpr std::size_t size = flat_size<Input>();
        const std::byte* neutral = game().info().input_layout.neutral.data();
        for (std::size_t i = 0; i < seats_.size(); ++i) {
            seats_[i].presence = seats.presence[i];
            unflatten(seats_[i].input, seats_[i].occupied() ? seats.inputs.data() + i * size : neutral);
        }
        G::step(State::of(state), Tick<G>{number, setup_, seats_, derived_, scratch_, events, stages});
    }

    void run_reset_scratch() override { reconstruct(scratch_); }

    [[nodiscard]] std::string run_describe([[maybe_unused]] const AnyState& state) const override {
        if constexpr (HasDescribe<G>) return G::describe(State::of(state), setup_);
        return {};
    }

    void run_script([[maybe_unused]] const AnyState& state, [[maybe_unused]] std::uint32_t tick,
                    [[maybe_unused]] int seat, [[maybe_unused]] Rng& rng, [[maybe_unused]] bool& occupied,
                    [[maybe_unused]] std::span<std::byte> input) const override {
        if constexpr (HasScript<G>) {
            Cue<G> cue{tick, seat, State::of(state), setup_, std::nullopt, rng};
            if (occupied) cue.suggestion = unflatten_input<Input>(input);
            const std::optional<Input> chosen = G::script(cue);
            occupied = chosen.has_value();
            if (chosen) flatten_input(*chosen, input);
        }
    }

    [[nodiscard]] const void* setup_address() const override { return &setup_; }
    [[nodiscard]] const void* derived_address() const override { return &derived_; }

    typename G::Setup setup_{};
    DerivedOf<G> derived_{};
    ScratchOf<G> scratch_{};
    std::array<Seat<Input>, G::max_players> seats_{};
};

template <class G>
class TypedGame final : public AnyGame {
public:
    TypedGame() : AnyGame(make_info) {}

private:
    static GameInfo make_info() {
        GameInfo info;
        info.name = G::name;
        info.max_players = G::max_players;
        if constexpr (requires { G::ticks_per_second; }) {
            static_assert(G::ticks_per_second >= 1 && G::ticks_per_second <= 1000,
                          "ticks_per_second is from 1 to 1,000");
            info.ticks_per_second = G::ticks_per_second;
        }
        info.setup = schema_of<typename G::Setup>();
        info.input = schema_of<typename G::Input>();
        info.state = schema_of<typename G::State>();
        std::vector<std::byte> defaults(flat_size<typename G::Input>());
        flatten_input(typename G::Input{}, defaults);
        info.input_layout = make_input_layout(info.input, defaults);
        info.event_size = sizeof(EventOf<G>);
        info.source_digest = source_digest<G>();
        if constexpr (requires { G::golden; }) info.golden = &G::golden;
        info.compiler = DETENT_DETAIL_COMPILER;
        info.platform = DETENT_DETAIL_PLATFORM;
        return info;
    }

    [[nodiscard]] std::vector<std::byte> run_default_setup() const override {
        return save(*std::make_unique<typename G::Setup>());
    }

    [[nodiscard]] std::vector<std::byte> run_golden_setup() const override {
        using Setup = typename G::Setup;
        if constexpr (HasGoldenSetup<G>) {
            // NOLINTNEXTLINE(modernize-make-unique): that would pass a large setup through the stack.
            return save(*std::unique_ptr<Setup>(new Setup(G::golden_setup())));
        } else {
            return run_default_setup();
        }
    }

    [[nodiscard]] Status run_canary() const override { return check_canary(); }

    [[nodiscard]] std::unique_ptr<Simulation> new_simulation(std::span<const std::byte> setup) const override {
        return std::make_unique<TypedSimulation<G>>(*this, setup);
    }
};

}  // namespace detail

template <class G>
const AnyGame& game() {
    if constexpr (detail::require_game<G>()) {
        static const detail::TypedGame<G> instance;
        return instance;
    } else {
        __builtin_unreachable();
    }
}

}  // namespace detent
