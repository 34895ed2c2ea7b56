// The cloth that everything lies on.
#pragma once

#include "ui/kit/geometry.hpp"

namespace chance::ui {

class Canvas;

void draw_felt(Canvas& canvas, Rect area);

}  // namespace chance::ui
