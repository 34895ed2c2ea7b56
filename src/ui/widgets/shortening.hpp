// Drawing a line that is too long for its room.
#pragma once

#include <string_view>

#include "ui/kit/canvas.hpp"

namespace chance::ui {

// The words give way and the numbers stay whole, since "1…" for 135 would be untrue and "Alex…"
// could be either Alexander 1 or Alexander 2. Returns false if the numbers alone are too wide.
bool draw_shortened(Canvas& canvas, Rect rect, std::string_view text, Font font, Colour colour);

}  // namespace chance::ui
