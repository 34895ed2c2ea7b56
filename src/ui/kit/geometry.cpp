// Cutting and placing rectangles.
#include "ui/kit/geometry.hpp"

#include <algorithm>

namespace chance::ui {
namespace {

float part_size(float whole, int count, float gap) {
  return std::max(0.0F, (whole + gap) / static_cast<float>(count) - gap);
}

}  // namespace

Rect Rect::around(Point centre, float width, float height) {
  return {centre.x - width / 2, centre.y - height / 2, width, height};
}

bool Rect::contains(Point point) const {
  return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
}

Rect Rect::intersection(Rect other) const {
  const float left = std::max(x, other.x);
  const float top = std::max(y, other.y);
  const Rect shared{left, top, std::min(right(), other.right()) - left,
                    std::min(bottom(), other.bottom()) - top};
  return shared.width > 0 && shared.height > 0 ? shared : Rect{left, top, 0, 0};
}

Rect Rect::moved(Point offset) const { return {x + offset.x, y + offset.y, width, height}; }

Rect Rect::inset(float margin) const { return inset(margin, margin); }

Rect Rect::inset(float horizontal, float vertical) const {
  return around(centre(), std::max(0.0F, width - 2 * horizontal),
                std::max(0.0F, height - 2 * vertical));
}

Rect Rect::centred(float inner_width, float inner_height) const {
  return around(centre(), std::min(width, inner_width), std::min(height, inner_height));
}

Rect Rect::fitted(float aspect) const { return centred(height * aspect, width / aspect); }

Rect Rect::cut_top(float size, float gap) {
  const Rect strip{x, y, width, std::min(size, height)};
  const float taken = std::min(size + gap, height);
  y += taken;
  height -= taken;
  return strip;
}

Rect Rect::cut_bottom(float size, float gap) {
  const float kept = std::min(size, height);
  const Rect strip{x, bottom() - kept, width, kept};
  height -= std::min(size + gap, height);
  return strip;
}

Rect Rect::cut_left(float size, float gap) {
  const Rect strip{x, y, std::min(size, width), height};
  const float taken = std::min(size + gap, width);
  x += taken;
  width -= taken;
  return strip;
}

Rect Rect::cut_right(float size, float gap) {
  const float kept = std::min(size, width);
  const Rect strip{right() - kept, y, kept, height};
  width -= std::min(size + gap, width);
  return strip;
}

Rect Rect::column(int index, int count, float gap) const {
  const float size = part_size(width, count, gap);
  return {x + static_cast<float>(index) * (size + gap), y, size, height};
}

Rect Rect::row(int index, int count, float gap) const {
  const float size = part_size(height, count, gap);
  return {x, y + static_cast<float>(index) * (size + gap), width, size};
}

Rect Rect::cell(int index, int columns, int rows, float gap) const {
  return row(index / columns, rows, gap).column(index % columns, columns, gap);
}

Rect mix(Rect from, Rect to, float amount) {
  return {mix(from.x, to.x, amount), mix(from.y, to.y, amount), mix(from.width, to.width, amount),
          mix(from.height, to.height, amount)};
}

}  // namespace chance::ui
