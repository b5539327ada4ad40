#pragma once

#include <cstdint>

namespace detent {

/// Each part is from 0 to 1.
struct Colour {
    float red = 1;
    float green = 1;
    float blue = 1;
    float alpha = 1;

    /// The same colour, with this share of its opacity.
    [[nodiscard]] constexpr Colour faded(float opacity) const { return {red, green, blue, alpha * opacity}; }
};

/// From 0xRRGGBB.
[[nodiscard]] constexpr Colour rgb(std::uint32_t hex) {
    const auto part = [&](int shift) { return static_cast<float>(hex >> shift & 0xFFU) / 255; };
    return {part(16), part(8), part(0)};
}

[[nodiscard]] constexpr Colour mix(Colour from, Colour to, float t) {
    const auto part = [&](float Colour::* member) { return from.*member + (to.*member - from.*member) * t; };
    return {part(&Colour::red), part(&Colour::green), part(&Colour::blue), part(&Colour::alpha)};
}

}  // namespace detent
