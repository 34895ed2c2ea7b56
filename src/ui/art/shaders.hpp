// The pictures that a fragment shader draws. The platform implements this where it has GL.
#pragma once

#include <array>

#include "ui/kit/geometry.hpp"

namespace chance::ui {

class Canvas;

// A die in space. X runs right and Y down, as on the screen, and Z towards the viewer.
struct DiePose {
  Point centre;
  float half_side = 0;
  std::array<float, 9> axes = {};  // where the 2, the 3 and the 1 point, each as X, Y, Z
  Point shadow;                    // the centre of its shadow on the table
  float lift = 0;                  // above the table, from 0 to 1
  float opacity = 1;
  bool blank = false;
};

// Each call takes its place in the canvas's order of drawing, and obeys its clipping.
class Shaders {
 public:
  virtual ~Shaders() = default;

  virtual void felt(Canvas& canvas, Rect area) = 0;
  virtual void die(Canvas& canvas, const DiePose& pose) = 0;
};

}  // namespace chance::ui
