// A die, at rest or at any moment of its throw.
#pragma once

#include "games/dice/dice.hpp"
#include "ui/art/shaders.hpp"
#include "ui/kit/geometry.hpp"

namespace chance::ui {

class Canvas;

struct DieLook {
  Face face = 0;     // 0 is a blank die
  float tumble = 1;  // from 0, just thrown, to 1, at rest; linear in time
  int variant = 0;   // picks the spin and the resting tilt; 0 lies straight
  float opacity = 1;
};

// Where the die is at this moment of its throw.
DiePose die_pose(Rect area, DieLook look);

// At rest the die fills the largest square in `area`. In the air it reaches a little beyond.
void draw_die(Canvas& canvas, Rect area, DieLook look);

}  // namespace chance::ui
