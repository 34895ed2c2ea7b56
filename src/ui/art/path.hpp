// Shapes written as text, in a small dialect of SVG's path data:
//
//   M x y          starts an outline; more pairs draw lines, as does L
//   Q cx cy x y    a quadratic curve
//   C ax ay bx by x y   a cubic curve
//   Z              closes the outline
//   Y              closes it with its own mirror image in the line x = 0
//   O x y r        a circle
//   R x y w h r    a rectangle with rounded corners
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>

#include "ui/kit/geometry.hpp"

namespace chance::ui {

// Turns a path into straight lines, one outline at a time, with no allocation.
class PathReader {
 public:
  // `pixels_per_unit` decides how finely curves are cut.
  PathReader(std::string_view path, float pixels_per_unit)
      : rest_(path), pixels_per_unit_(pixels_per_unit) {}

  // Reads the next outline; false if there is none.
  bool next();

  std::span<Point> points() { return {points_.data(), count_}; }
  bool closed() const { return closed_; }

 private:
  void follow(char command);
  float number();
  Point point();
  void add(Point point);
  void add_curve(Point first_control, Point second_control, Point end);
  void add_rounded(Rect box, float radius);
  void add_mirror_image();

  std::string_view rest_;
  float pixels_per_unit_;
  std::array<Point, 256> points_;
  std::size_t count_ = 0;
  bool closed_ = false;
};

}  // namespace chance::ui
