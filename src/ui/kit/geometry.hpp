// Points and rectangles, in logical pixels. A layout is a rectangle cut into smaller ones.
#pragma once

#include <numbers>

namespace chance::ui {

inline constexpr float pi = std::numbers::pi_v<float>;

struct Point {
  float x = 0;
  float y = 0;

  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  constexpr Point operator*(float factor) const { return {x * factor, y * factor}; }
  bool operator==(const Point&) const = default;
};

struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  static Rect around(Point centre, float width, float height);

  constexpr float right() const { return x + width; }
  constexpr float bottom() const { return y + height; }
  constexpr Point origin() const { return {x, y}; }
  constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
  constexpr bool is_wide() const { return width > height; }

  bool contains(Point point) const;
  // Empty, with no width or height, if they do not meet.
  Rect intersection(Rect other) const;

  Rect moved(Point offset) const;
  // A negative margin grows the rectangle.
  Rect inset(float margin) const;
  Rect inset(float horizontal, float vertical) const;
  // A rectangle of this size with the same centre, but no larger than this one.
  Rect centred(float inner_width, float inner_height) const;
  // The largest centred rectangle whose width / height is `aspect`.
  Rect fitted(float aspect) const;

  // Each returns a strip from one edge, and leaves this rectangle as the rest, less a gap.
  Rect cut_top(float size, float gap = 0);
  Rect cut_bottom(float size, float gap = 0);
  Rect cut_left(float size, float gap = 0);
  Rect cut_right(float size, float gap = 0);

  // One of `count` equal parts, from 0.
  Rect column(int index, int count, float gap = 0) const;
  Rect row(int index, int count, float gap = 0) const;
  // One cell of a grid, in reading order.
  Rect cell(int index, int columns, int rows, float gap = 0) const;

  bool operator==(const Rect&) const = default;
};

constexpr float mix(float from, float to, float amount) { return from + (to - from) * amount; }

Rect mix(Rect from, Rect to, float amount);

// Fast at first, then settling; from 0 to 1.
constexpr float ease_out(float progress) {
  const float left = 1 - progress;
  return 1 - left * left * left;
}

}  // namespace chance::ui
