#include <detent/angle.hpp>

#include "../vetted/baseline_lanes.hpp"
#include "kernels.hpp"

namespace detent {

SinCos sincos(Angle angle) {
    const double half_turns = angle.units * (2.0 / Angle::units_per_turn);
    // None of the 65,536 estimates rounds the wrong way, as a test confirms. Adding zero turns -0 into +0.
    const maths::Pair both = maths::sine<maths::Baseline>(maths::Pair{}, maths::Pair{0, 0.5} + half_turns) + 0.0;
    return maths::Baseline::narrow(both);
}

}  // namespace detent
