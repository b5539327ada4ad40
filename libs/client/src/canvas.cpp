#include <detent/canvas.hpp>

#include "fonts.hpp"

#include <SDL_opengl.h>

namespace detent {
namespace {

ImVec2 im(Vec2 point) { return {point.x, point.y}; }
ImU32 im(Colour colour) {
    return ImGui::ColorConvertFloat4ToU32({colour.red, colour.green, colour.blue, colour.alpha});
}

void blend_additively(const ImDrawList* /*list*/, const ImDrawCmd* /*command*/) { glBlendFunc(GL_SRC_ALPHA, GL_ONE); }
void blend_normally(const ImDrawList* /*list*/, const ImDrawCmd* /*command*/) {
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
}

/// A stroke cannot be thinner than a pixel, so a thinner one is made fainter.
ImU32 stroke_colour(Colour colour, float pixels) { return im(colour.faded(std::min(pixels, 1.0F))); }

}  // namespace

Canvas::Canvas()
    : list_(ImGui::GetBackgroundDrawList()),
      pixels_{ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y},
      screen_scale_(screen_scale()),
      scale_(screen_scale_) {}

Vec2 Canvas::to_world(const Camera& camera, Vec2 on_screen) const {
    return camera.centre + (on_screen - size() / 2) * (camera.height / size().y);
}

Vec2 Canvas::to_screen(const Camera& camera, Vec2 in_world) const {
    return size() / 2 + (in_world - camera.centre) * (size().y / camera.height);
}

void Canvas::use_camera(const Camera& camera) {
    scale_ = pixels_.y / camera.height;
    origin_ = pixels_ / 2 - camera.centre * scale_;
}

void Canvas::use_screen() {
    scale_ = screen_scale_;
    origin_ = {};
}

void Canvas::set_additive(bool additive) { list_->AddCallback(additive ? blend_additively : blend_normally, nullptr); }

void Canvas::fill(Colour colour) { list_->AddRectFilled({0, 0}, im(pixels_), im(colour)); }

void Canvas::rect(Vec2 top_left, Vec2 bottom_right, Colour colour, float rounding) {
    list_->AddRectFilled(im(to_pixels(top_left)), im(to_pixels(bottom_right)), im(colour), rounding * scale_);
}

void Canvas::outline(Vec2 top_left, Vec2 bottom_right, float width, Colour colour, float rounding) {
    list_->AddRect(im(to_pixels(top_left)), im(to_pixels(bottom_right)), stroke_colour(colour, width * scale_),
                   rounding * scale_, 0, width * scale_);
}

void Canvas::line(Vec2 from, Vec2 to, float width, Colour colour) {
    list_->PathLineTo(im(to_pixels(from)));
    list_->PathLineTo(im(to_pixels(to)));
    list_->PathStroke(stroke_colour(colour, width * scale_), 0, width * scale_);
}

bool Canvas::trace_circle(Vec2 centre, float radius, float share) {
    const Vec2 at = to_pixels(centre);
    const float size = radius * scale_;
    const float reach = 2 * size;
    if (!(size > 0 && at.x > -reach && at.y > -reach && at.x < pixels_.x + reach && at.y < pixels_.y + reach))
        return false;
    // With this many sides, none is further than about a tenth of a pixel from the circle.
    const int sides = std::clamp(saturate_cast<int>(7 * std::sqrt(size)), 8, 256);
    const float turns = share < 1 ? share : static_cast<float>(sides - 1) / static_cast<float>(sides);
    list_->PathArcTo(im(at), size, -pi / 2, -pi / 2 + tau * turns, sides - 1);
    return true;
}

void Canvas::circle(Vec2 centre, float radius, Colour colour) {
    if (trace_circle(centre, radius, 1)) list_->PathFillConvex(im(colour));
}

void Canvas::ring(Vec2 centre, float radius, float width, Colour colour, float share) {
    if (!(share > 0) || !trace_circle(centre, radius, share)) return;
    list_->PathStroke(stroke_colour(colour, width * scale_), share < 1 ? 0 : ImDrawFlags_Closed, width * scale_);
}

void Canvas::polygon(std::initializer_list<Vec2> corners, Colour colour) {
    for (const Vec2 corner : corners) list_->PathLineTo(im(to_pixels(corner)));
    list_->PathFillConvex(im(colour));
}

void Canvas::glow(Vec2 centre, float radius, Colour colour) {
    constexpr int sides = 20;
    const ImVec2 solid = ImGui::GetFontTexUvWhitePixel();
    const auto rim = [&](int side) {
        return im(to_pixels(centre + direction(Angle::from_turns(1.0 * side / sides)) * radius));
    };
    list_->PrimReserve(3 * sides, 3 * sides);
    for (int side = 0; side < sides; ++side) {
        list_->PrimVtx(im(to_pixels(centre)), solid, im(colour));
        list_->PrimVtx(rim(side), solid, im(colour.faded(0)));
        list_->PrimVtx(rim(side + 1), solid, im(colour.faded(0)));
    }
}

float Canvas::text(Vec2 at, float height, Colour colour, std::string_view text, Align align) {
    if (text.empty()) return 0;
    const float width = text_width(height, text);
    const Vec2 corner = at - Vec2{width * static_cast<float>(align) / 2, height / 2};
    const float pixels = height * scale_;
    list_->AddText(font_for(pixels), pixels, im(to_pixels(corner)), im(colour), text.data(), text.data() + text.size());
    return width;
}

float Canvas::text_width(float height, std::string_view text) const {
    if (text.empty()) return 0;
    const float pixels = height * scale_;
    return font_for(pixels)->CalcTextSizeA(pixels, FLT_MAX, 0, text.data(), text.data() + text.size()).x / scale_;
}

}  // namespace detent
