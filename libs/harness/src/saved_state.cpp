#include "saved_state.hpp"

detent::detail::SavedState::SavedState(const AnyGame& game, const AnyState& state)
    : bytes_(state.save()), value_(*Value::view(game.info().state, bytes_)) {}
