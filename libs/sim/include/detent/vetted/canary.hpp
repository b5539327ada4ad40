#pragma once

// No macro tells whether a compiler fuses multiply and add, so this finds out by running code that was compiled with
// the game's own flags. Vetted for its volatile operands, which keep the compiler from folding it.

#include <detent/result.hpp>

#include <array>

namespace detent::detail {

struct CanaryPoint {
    float x;
    float y;
};

// Static, so that the linker cannot swap in a copy that was compiled with other flags.
[[gnu::noinline]] static void canary_rotate(CanaryPoint* __restrict points, const CanaryPoint* __restrict turns) {
    for (int i = 0; i < 8; ++i) {
        const CanaryPoint point = points[i];
        points[i] = {point.x * turns[i].x - point.y * turns[i].y, point.x * turns[i].y + point.y * turns[i].x};
    }
}

[[maybe_unused]] static Status check_canary() {
#if !defined(DETENT_UNGUARDED_CONTROL)
    // The square of this number needs 25 bits. Rounded, it cancels exactly; fused, the last bit is left over.
    const volatile float operand = 1.0F + 0x1p-12F;
    const volatile float rounded_square = 1.0F + 0x1p-11F;
    if (operand * operand - rounded_square != 0.0F) {
        return Error{
            "this build fuses multiply and add, so it would desync: build the simulation, and all that links it, "
            "with -ffp-contract=off"};
    }
    std::array<CanaryPoint, 8> points{};
    std::array<CanaryPoint, 8> turns{};
    for (CanaryPoint& point : points) point = {operand, operand};
    for (CanaryPoint& turn : turns) turn = {operand, operand};
    canary_rotate(points.data(), turns.data());
    for (const CanaryPoint& point : points) {
        if (point.x != 0.0F) {
            return Error{
                "this build fuses multiply and add in vectorised code, so it would desync: build the simulation, "
                "and all that links it, with -fno-tree-vectorize"};
        }
    }
#endif
    return {};
}

}  // namespace detent::detail
