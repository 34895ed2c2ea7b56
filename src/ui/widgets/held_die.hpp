// A die that can be held out of the next roll.
#pragma once

#include <optional>
#include <string>

#include "ui/kit/ui.hpp"

namespace chance::ui {

struct HeldDie {
  int index = 0;  // from the left
  std::string name;
  std::string face;
  std::string look;
  std::optional<bool> held;  // nothing if it cannot be
};

// Adds its picture's node, and over that its button. Draws the ring, which lies behind the die. The
// keys 1 to 9 press the first nine. Returns whether it has just been pressed.
bool held_die(Ui& ui, Rect place, const HeldDie& die);
// The padlock, which lies over the die.
void draw_padlock(Canvas& canvas, Rect place);

}  // namespace chance::ui
