// Draws paths (see path.hpp) and letters in coordinates of its own. A picture is scaled, turned or
// flipped before it is cut into triangles, so its edges stay one device pixel soft.
#pragma once

#include <span>
#include <string_view>

#include "ui/kit/geometry.hpp"
#include "ui/kit/theme.hpp"

namespace chance::ui {

class Canvas;

class Pen {
 public:
  // The origin is at `centre`, and one unit is `scale` logical pixels.
  Pen(Canvas& canvas, Point centre, float scale);

  // Each gives a pen whose coordinates are changed from this one's.
  Pen at(float x, float y) const;
  Pen scaled(float factor) const { return stretched(factor, factor); }
  Pen stretched(float x_factor, float y_factor) const;
  Pen turned(float radians) const;
  Pen half_turned() const { return scaled(-1); }
  Pen mirrored() const { return stretched(-1, 1); }
  Pen faded(float opacity) const;

  // Device pixels to a unit, along the longer axis.
  float detail() const { return detail_; }

  void fill(std::string_view path, Colour colour) const { fill(path, colour, colour); }
  // From one colour at the top of each outline to another at its bottom.
  void fill(std::string_view path, Colour top, Colour bottom) const;
  // Fills convex outlines, fading out over `blur` units.
  void shadow(std::string_view path, float blur, float darkness) const;
  void stroke(std::string_view path, float width, Colour colour) const;
  void line(Point from, Point to, float width, Colour colour) const;
  // Through two points or more, which it overwrites.
  void polyline(std::span<Point> points, bool closed, float width, Colour colour) const;
  // Bold ASCII, centred on the origin, with capitals `height` tall; narrowed if it is too wide.
  void letters(std::string_view text, float height, float most_width, Colour colour) const;

  // Copying triangles is much quicker than making them. Between a mark and its copies there must be
  // only shapes: letters can move the font atlas, which every vertex refers to.
  struct Mark {
    int vertex = 0;
    int index = 0;
  };
  Mark mark() const;
  // Draws again what lies between two marks: turned upside down about the origin if asked, then
  // moved.
  void copy(Mark from, Mark to, Point offset, bool upside_down) const;

 private:
  Point direction(Point local) const { return x_axis_ * local.x + y_axis_ * local.y; }
  // Written out, as every corner of every picture goes through it.
  Point place(Point local) const {
    return {origin_.x + (x_axis_.x * local.x + y_axis_.x * local.y),
            origin_.y + (x_axis_.y * local.x + y_axis_.y * local.y)};
  }
  void polygon(std::span<const Point> points, Colour colour, float softness) const;

  Canvas* canvas_;
  Point origin_;
  Point x_axis_;
  Point y_axis_;
  float detail_;
  float opacity_ = 1;
};

}  // namespace chance::ui
