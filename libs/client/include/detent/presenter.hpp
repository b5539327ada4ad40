#pragma once

#include <detent/any_match_client.hpp>
#include <detent/audio.hpp>
#include <detent/canvas.hpp>
#include <detent/controls.hpp>

namespace detent {

/// The engine, for one frame.
struct Frame {
    const Controls& controls;
    Canvas& canvas;
    Audio& audio;
    float seconds = 0;  ///< Since the last frame, and at most a quarter.
};

/// A match as presentation sees it, for one call. Nothing in it can be changed.
template <class Setup, class Derived, class State>
struct BasicScene {
    const Setup& setup;
    const Derived& derived;
    const State& state;     ///< The latest, which may be predicted.
    const State& previous;  ///< A tick earlier.
    float fraction;         ///< How far to blend from `previous` to `state`, from 0 to 1.
    std::uint32_t tick;
    std::optional<int> seat;          ///< Empty for a spectator.
    std::span<const Player> players;  ///< One for each seat, with its name.
    std::optional<int> follow{};      ///< In a replay, the seat that the viewer has chosen to watch.
};

template <class G>
using Scene = BasicScene<typename G::Setup, DerivedOf<G>, typename G::State>;

/// For code that lacks the game's type. The Simulation holds the setup and what is derived from it.
using AnyScene = BasicScene<Simulation, Nothing, AnyState>;

/// A Presenter without its game's types.
class AnyPresenter {
public:
    AnyPresenter() = default;
    AnyPresenter(const AnyPresenter&) = delete;
    AnyPresenter& operator=(const AnyPresenter&) = delete;
    virtual ~AnyPresenter() = default;

    virtual void any_input(const Frame& frame, const AnyScene& scene, std::span<std::byte> flat) = 0;
    virtual void any_event(Frame& frame, const AnyScene& scene, const AnyEvent& event) = 0;
    virtual void any_draw(Frame& frame, const AnyScene& scene, bool with_hud) = 0;
    [[nodiscard]] virtual std::string any_seat_name(const AnyScene& scene, int seat) const = 0;
};

/// A game's side of its client. Each match gets a new one. Every frame calls these in the order given.
template <class G>
class Presenter : public AnyPresenter {
public:
    using Game = G;

    /// Not called for a spectator.
    [[nodiscard]] virtual typename G::Input read_input(const Frame& frame, const Scene<G>& scene) = 0;

    /// Once for each event, as soon as it is predicted. The place for sounds and effects.
    virtual void on_event(Frame& /*frame*/, const Scene<G>& /*scene*/, const EventOf<G>& /*event*/) {}
    /// Again once the server has agreed, and never if a rollback undid it. The place for what must not be taken back.
    virtual void on_confirmed(Frame& /*frame*/, const Scene<G>& /*scene*/, const EventOf<G>& /*event*/) {}

    virtual void draw(Frame& frame, const Scene<G>& scene) = 0;
    /// Starts in screen units. Not called behind the start screen.
    virtual void draw_hud(Frame& /*frame*/, const Scene<G>& /*scene*/) {}

    /// For a replay's choice of whom to follow. Empty for a seat with nobody in it.
    [[nodiscard]] virtual std::string seat_name(const Scene<G>& scene, int seat) const {
        return scene.players[seat].name;
    }

private:
    static Scene<G> typed(const AnyScene& scene) {
        return {scene.setup.setup<G>(),
                scene.setup.derived<G>(),
                scene.state.as<G>(),
                scene.previous.as<G>(),
                scene.fraction,
                scene.tick,
                scene.seat,
                scene.players,
                scene.follow};
    }

    void any_input(const Frame& frame, const AnyScene& scene, std::span<std::byte> flat) final {
        flatten_input(read_input(frame, typed(scene)), flat);
    }

    void any_event(Frame& frame, const AnyScene& scene, const AnyEvent& any) final {
        const auto event = event_from<EventOf<G>>(any.payload);
        if (any.status == EventStatus::predicted) on_event(frame, typed(scene), event);
        if (any.status == EventStatus::confirmed) on_confirmed(frame, typed(scene), event);
    }

    [[nodiscard]] std::string any_seat_name(const AnyScene& scene, int seat) const final {
        return seat_name(typed(scene), seat);
    }

    void any_draw(Frame& frame, const AnyScene& scene, bool with_hud) final {
        draw(frame, typed(scene));
        frame.canvas.use_screen();
        if (with_hud) draw_hud(frame, typed(scene));
    }
};

}  // namespace detent
