#pragma once

// A game without its types, so that the harness, the match, the server and the tool are compiled once for all games.

#include <detent/detail/flat_input.hpp>
#include <detent/game.hpp>
#include <detent/input_layout.hpp>
#include <detent/schema.hpp>

#include <memory>

namespace detent {

/// One tick's seats: `max_players` presences, and as many inputs in flat form, end to end.
struct Seats {
    std::span<const Presence> presence;
    std::span<const std::byte> inputs;
};

/// Writes the flat form of a game's Input, which is `InputLayout::size` bytes.
template <class Input>
void flatten_input(const Input& input, std::span<std::byte> flat) {
    DETENT_ASSERT(flat.size() == detail::flat_size<Input>(), "this is not the game's Input type");
    for (std::byte& byte : flat) byte = {};
    detail::flatten(input, flat.data());
}

template <class Input>
[[nodiscard]] Input unflatten_input(std::span<const std::byte> flat) {
    DETENT_ASSERT(flat.size() == detail::flat_size<Input>(), "this is not the game's Input type");
    Input input{};
    detail::unflatten(input, flat.data());
    return input;
}

/// A game's State, on the heap.
class AnyState {
public:
    AnyState(const AnyState&) = delete;
    AnyState& operator=(const AnyState&) = delete;
    virtual ~AnyState() = default;

    [[nodiscard]] virtual std::uint64_t hash() const = 0;
    /// Replaces `bytes` with the canonical bytes.
    virtual void save_into(std::vector<std::byte>& bytes) const = 0;
    [[nodiscard]] std::vector<std::byte> save() const;
    /// `other` must belong to the same game. Reuses this state's memory.
    void copy_from(const AnyState& other);

    template <class G>
    [[nodiscard]] const typename G::State& as() const {
        DETENT_ASSERT(game_ == &game<G>(), "this state belongs to another game");
        return *static_cast<const typename G::State*>(address());
    }

protected:
    explicit AnyState(const AnyGame& game) : game_(&game) {}

private:
    friend class Simulation;
    virtual void assign(const AnyState& other) = 0;
    [[nodiscard]] virtual const void* address() const = 0;

    const AnyGame* game_;
};

/// A game with one setup: what a match steps. It holds no state, and serves any number of them on one thread.
/// Every call into the game runs in the default floating-point mode, and the caller's mode is restored.
class Simulation {
public:
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;
    virtual ~Simulation() = default;

    [[nodiscard]] const AnyGame& game() const { return game_; }
    [[nodiscard]] std::span<const std::byte> setup_bytes() const { return setup_bytes_; }

    /// The state before tick 0.
    [[nodiscard]] std::unique_ptr<AnyState> start(std::uint64_t seed) const;
    [[nodiscard]] std::unique_ptr<AnyState> clone(const AnyState& state) const;
    /// A state from untrusted bytes, which the game's `validate_state` has accepted.
    [[nodiscard]] Result<std::unique_ptr<AnyState>> load(std::span<const std::byte> bytes) const;
    /// The same over an old state, since a new one may cost its whole capacity. After a failure, do not step it.
    [[nodiscard]] Status reload(AnyState& state, std::span<const std::byte> bytes) const;

    /// Runs tick `number`, and appends its events to `events` if there is one.
    void step(AnyState& state, std::uint32_t number, Seats seats, EventLog* events = nullptr);
    /// Runs it with a hash for each stage. The first stage is the unnamed one, and the last has the result's hash.
    [[nodiscard]] std::vector<Stage> trace(AnyState& state, std::uint32_t number, Seats seats);

    /// Replaces the game's Scratch with a new one.
    void reset_scratch();
    /// The game's own words on the state, or nothing if it has no `describe`.
    [[nodiscard]] std::string describe(const AnyState& state) const;
    /// Lets the game's own `script`, if it has one, overrule a seat's flat `input` and whether it is `occupied`.
    void script(const AnyState& state, std::uint32_t tick, int seat, Rng& rng, bool& occupied,
                std::span<std::byte> input) const;

    template <class G>
    [[nodiscard]] const typename G::Setup& setup() const {
        DETENT_ASSERT(&game_ == &detent::game<G>(), "this simulation belongs to another game");
        return *static_cast<const typename G::Setup*>(setup_address());
    }
    template <class G>
    [[nodiscard]] const DerivedOf<G>& derived() const {
        DETENT_ASSERT(&game_ == &detent::game<G>(), "this simulation belongs to another game");
        return *static_cast<const DerivedOf<G>*>(derived_address());
    }

protected:
    Simulation(const AnyGame& game, std::span<const std::byte> setup)
        : game_(game), setup_bytes_(setup.begin(), setup.end()) {}

private:
    friend class AnyGame;
    void require_own(const AnyState& state) const;
    void checked_step(AnyState& state, std::uint32_t number, Seats seats, EventLog* events, detail::StageLog* stages);

    virtual Status run_prepare() = 0;
    [[nodiscard]] virtual std::unique_ptr<AnyState> new_state() const = 0;
    virtual void run_start(AnyState& state, std::uint64_t seed) const = 0;
    virtual Status run_load(AnyState& state, std::span<const std::byte> bytes) const = 0;
    virtual void run_step(AnyState& state, std::uint32_t number, Seats seats, EventLog* events,
                          detail::StageLog* stages) = 0;
    virtual void run_reset_scratch() = 0;
    [[nodiscard]] virtual std::string run_describe(const AnyState& state) const = 0;
    virtual void run_script(const AnyState& state, std::uint32_t tick, int seat, Rng& rng, bool& occupied,
                            std::span<std::byte> input) const = 0;
    [[nodiscard]] virtual const void* setup_address() const = 0;
    [[nodiscard]] virtual const void* derived_address() const = 0;

    const AnyGame& game_;
    std::vector<std::byte> setup_bytes_;
};

struct GameInfo {
    std::string_view name;
    int max_players = 0;
    int ticks_per_second = 60;
    Schema setup;
    Schema input;
    Schema state;
    InputLayout input_layout;
    std::uint32_t event_size = 0;     ///< Of each payload in an EventLog.
    std::uint64_t source_digest = 0;  ///< Of the simulation's sources, when it was built.
    const Golden* golden = nullptr;   ///< Null if the game declares none.
    std::string_view compiler;        ///< That built the simulation, such as "GCC 12.2.0".
    std::string_view platform;        ///< Such as "x86-64, Linux, libstdc++".
};

/// Get one from `detent::game<G>()`. It lives as long as the program.
class AnyGame {
public:
    AnyGame(const AnyGame&) = delete;
    AnyGame& operator=(const AnyGame&) = delete;
    virtual ~AnyGame() = default;

    [[nodiscard]] const GameInfo& info() const { return info_; }

    /// The canonical bytes of `Setup{}`.
    [[nodiscard]] std::vector<std::byte> default_setup() const;
    /// The canonical bytes of the game's `golden_setup()`, or else of `Setup{}`.
    [[nodiscard]] std::vector<std::byte> golden_setup() const;

    /// A simulation of the setup with these canonical bytes, which may be untrusted. Fails if they are corrupt, if the
    /// game's `validate_setup` refuses them, or if the game was built in a way that fuses multiply and add.
    [[nodiscard]] Result<std::unique_ptr<Simulation>> simulate(std::span<const std::byte> setup) const;

protected:
    /// `describe` is called in the default floating-point mode.
    explicit AnyGame(GameInfo (*describe)());

private:
    [[nodiscard]] virtual std::vector<std::byte> run_default_setup() const = 0;
    [[nodiscard]] virtual std::vector<std::byte> run_golden_setup() const = 0;
    [[nodiscard]] virtual Status run_canary() const = 0;
    [[nodiscard]] virtual std::unique_ptr<Simulation> new_simulation(std::span<const std::byte> setup) const = 0;

    GameInfo info_;
};

}  // namespace detent
