#pragma once

#include <detent/colour.hpp>
#include <detent/vec2.hpp>

#include <initializer_list>
#include <string_view>

struct ImDrawList;

namespace detent {

/// A view of the world, in the world's units. Its y grows downwards.
struct Camera {
    Vec2 centre;
    float height = 20;  ///< How much fits from the top of the window to the bottom.
};

enum class Align : std::uint8_t { left, centre, right };

/// Anti-aliased shapes and text, drawn in order and sent to the GPU in batches.
///
/// It starts in screen units: (0, 0) is the top left, and a window of any size is at least 960 by 720 of them, so one
/// layout fits all. After use_camera(), every position, width and text size is in the world's units.
class Canvas {
public:
    /// For the current ImGui frame.
    Canvas();

    /// In screen units.
    [[nodiscard]] Vec2 size() const { return pixels_ / screen_scale_; }
    [[nodiscard]] Vec2 to_world(const Camera& camera, Vec2 on_screen) const;
    [[nodiscard]] Vec2 to_screen(const Camera& camera, Vec2 in_world) const;

    void use_camera(const Camera& camera);
    void use_screen();
    /// While on, what is drawn adds its light to what is there, as fire does.
    void set_additive(bool additive);

    void fill(Colour colour);
    void rect(Vec2 top_left, Vec2 bottom_right, Colour colour, float rounding = 0);
    void outline(Vec2 top_left, Vec2 bottom_right, float width, Colour colour, float rounding = 0);
    void line(Vec2 from, Vec2 to, float width, Colour colour);
    void circle(Vec2 centre, float radius, Colour colour);
    /// `share` of a circle's edge, clockwise from the top.
    void ring(Vec2 centre, float radius, float width, Colour colour, float share = 1);
    /// It must be convex, and go round clockwise.
    void polygon(std::initializer_list<Vec2> corners, Colour colour);
    /// A disc that fades from `colour` at its centre to nothing at its edge.
    void glow(Vec2 centre, float radius, Colour colour);

    /// One line of UTF-8, drawn just as it is given. `at` is half way up its left end, its middle or its right end.
    /// Returns its width.
    float text(Vec2 at, float height, Colour colour, std::string_view text, Align align = Align::left);
    [[nodiscard]] float text_width(float height, std::string_view text) const;

private:
    [[nodiscard]] Vec2 to_pixels(Vec2 point) const { return origin_ + point * scale_; }
    /// Traces nothing, and returns false, if the circle is out of sight.
    bool trace_circle(Vec2 centre, float radius, float share);

    ImDrawList* list_;
    Vec2 pixels_;
    float screen_scale_;
    Vec2 origin_;
    float scale_;
};

}  // namespace detent
