// A die of any kind, at rest or at any moment of its throw.
#pragma once

#include "games/dice/expression.hpp"
#include "ui/kit/geometry.hpp"

namespace chance::ui {

class Canvas;

// As DieLook.
struct AnyDieLook {
  int face = 1;
  float tumble = 1;
  int variant = 0;
  float opacity = 1;
};

// One of the term's dice. Two sides make a coin, and sides that no solid has make a ball.
void draw_any_die(Canvas& canvas, Rect area, const dice::Term& term, AnyDieLook look);

}  // namespace chance::ui
