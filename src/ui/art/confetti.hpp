// A burst of paper, for a win and for five alike, and the trophy that it leaves behind.
#pragma once

#include "ui/kit/geometry.hpp"

namespace chance::ui {

class Canvas;

// Thrown from `origin`, it falls through `area` as `progress` goes from 0 to 1. At either end
// nothing is drawn.
void draw_confetti(Canvas& canvas, Rect area, Point origin, float progress);

// In the middle of `area` and nearly as high, with confetti at rest on both sides.
void draw_trophy(Canvas& canvas, Rect area);

}  // namespace chance::ui
