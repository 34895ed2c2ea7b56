// A burst of paper, for a win and for five alike.
#pragma once

#include "ui/kit/geometry.hpp"

namespace chance::ui {

class Canvas;

// Thrown from `origin`, it falls through `area` as `progress` goes from 0 to 1. At either end
// nothing is drawn.
void draw_confetti(Canvas& canvas, Rect area, Point origin, float progress);

}  // namespace chance::ui
