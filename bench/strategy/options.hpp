#pragma once

#include "strategy.hpp"

#include <detent/game_options.hpp>

struct StrategyOptions {
    Strategy::Setup chosen;

    void declare(detent::Command command) {
        command.option("--units N", chosen.units, 0, Strategy::max_units, "This many workers, and as many soldiers");
    }
    [[nodiscard]] detent::Result<Strategy::Setup> setup() const { return chosen; }
};
