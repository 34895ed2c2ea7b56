// A coin, whose side 1 is gold and whose side 0 is silver.
#pragma once

#include <array>
#include <string_view>

#include "ui/kit/geometry.hpp"

namespace chance::ui {

class Canvas;

struct CoinLook {
  int side = 0;    // 0 or 1: the side that it lands on
  float flip = 1;  // from 0, just tossed, to 1, at rest; linear in time
  std::array<std::string_view, 2> marks = {"0", "1"};
  float opacity = 1;
};

// At rest the coin fills the largest circle in `area`. In the air it rises by half its size.
void draw_coin(Canvas& canvas, Rect area, CoinLook look);

}  // namespace chance::ui
