#include "ui/art/felt.hpp"

#include "ui/art/pen.hpp"
#include "ui/art/shaders.hpp"
#include "ui/kit/canvas.hpp"

namespace chance::ui {

void draw_felt(Canvas& canvas, Rect area) {
  if (Shaders* const shaders = canvas.shaders()) {
    shaders->felt(canvas, area);
    return;
  }
  Pen(canvas, area.origin(), 1)
      .stretched(area.width, area.height)
      .fill("M0 0 1 0 1 1 0 1Z", colour::cloth, colour::cloth_shade);
}

}  // namespace chance::ui
