#pragma once

#include "drift.hpp"

#include <detent/game_options.hpp>

struct DriftOptions {
    std::uint32_t ballast = 0;

    void declare(detent::Command command) { command.option("--ballast BYTES", ballast, 0, 1 << 24, "Extra state"); }

    [[nodiscard]] detent::Result<Drift::Setup> setup() const {
        if (ballast == 13) return detent::Error{"13 is unlucky"};
        return Drift::Setup{ballast};
    }
};
