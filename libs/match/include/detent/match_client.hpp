#pragma once

#include <detent/any_match_client.hpp>

namespace detent {

template <class G>
struct MatchEvent {
    EventStatus status;
    EventKey key;
    std::uint32_t tick;
    EventOf<G> event;
};

/// AnyMatchClient in the game's own types. A frame is:
///
///     client.set_input(read_controls());
///     client.update(now);
///     client.for_each_event([](const auto& e) { if (e.status == EventStatus::predicted) play(e.event); });
///     if (client.has_state()) draw(client.previous_state(), client.state(), client.fraction());
template <class G>
class MatchClient : public AnyMatchClient {
public:
    using State = typename G::State;

    explicit MatchClient(Transport& transport, MatchClientOptions options = {})
        : AnyMatchClient(game<G>(), transport, std::move(options)) {}

    bool set_input(const typename G::Input& input) {
        std::array<std::byte, detail::flat_size<typename G::Input>()> flat;
        flatten_input(input, flat);
        return AnyMatchClient::set_input(flat);
    }

    /// Calls `visit(const MatchEvent<G>&)` for each of events().
    template <class Visit>
    void for_each_event(Visit&& visit) const {
        for (const AnyEvent& event : events()) {
            visit(MatchEvent<G>{event.status, event.key, event.tick, event_from<EventOf<G>>(event.payload)});
        }
    }

    [[nodiscard]] const typename G::Setup& setup() const { return simulation().template setup<G>(); }
    [[nodiscard]] const DerivedOf<G>& derived() const { return simulation().template derived<G>(); }
    [[nodiscard]] const State& state() const { return AnyMatchClient::state().template as<G>(); }
    [[nodiscard]] const State& previous_state() const { return AnyMatchClient::previous_state().template as<G>(); }
    [[nodiscard]] const State& confirmed_state() const { return AnyMatchClient::confirmed_state().template as<G>(); }
};

}  // namespace detent
