#pragma once

#include <detent/any_game.hpp>
#include <detent/value.hpp>

namespace detent::detail {

/// A state's canonical bytes, viewed through the game's schema.
class SavedState {
public:
    SavedState(const AnyGame& game, const AnyState& state);
    SavedState(const SavedState&) = delete;
    SavedState& operator=(const SavedState&) = delete;
    ~SavedState() = default;

    [[nodiscard]] const Value& value() const { return value_; }

private:
    std::vector<std::byte> bytes_;
    Value value_;
};

}  // namespace detent::detail
